//! Right solutions with the habits of other judges and compilers are accepted and recorded.
//!
//! They are tried with the compilers on the PATH, with Clang if it is there, and with those in each
//! folder of `TEMPTER_TEST_TOOLCHAINS`, which is a list like the PATH.

mod common;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

use common::solutions::{c_with, lacks};
use common::{PROGRAM, Run, SAMPLE, data};
use serde_json::{Value, json};

/// Variables that choose a compiler.
type Toolchain = Vec<(&'static str, OsString)>;

fn toolchains(source: &Path) -> Vec<Toolchain> {
    let tool = match source.extension().unwrap().to_str().unwrap() {
        "py" => "python3",
        "java" => "javac",
        _ => "g++",
    };
    let mut all = Vec::new();
    if !lacks(tool) {
        all.push(Vec::new());
    }
    if tool == "g++" && !lacks("clang++") {
        all.push(vec![("CC", "clang".into()), ("CXX", "clang++ -stdlib=libc++".into())]);
    }
    let more = env::var_os("TEMPTER_TEST_TOOLCHAINS").unwrap_or_default();
    for folder in env::split_paths(&more).filter(|it| it.is_absolute() && it.join(tool).exists()) {
        let usual = env::var_os("PATH").unwrap();
        let path = env::join_paths([folder].into_iter().chain(env::split_paths(&usual))).unwrap();
        all.push(vec![("PATH", path)]);
    }
    all
}

fn run(toolchain: &Toolchain, command: &str, source: &Path, flags: &[&str]) -> Run {
    let mut tempter = assert_cmd::Command::new(PROGRAM);
    tempter.env("TEMPTER_LANG", "en").envs(toolchain.clone());
    Run::of(tempter.args([command, "--fix-time=0"]).arg(source).args(flags).write_stdin(SAMPLE))
}

/// Gives the notes of its check under each toolchain.
fn assert_accepted_and_recorded(source: &Path) -> Vec<String> {
    let with = |toolchain: &Toolchain| {
        let checked = run(toolchain, "check", source, &["--input", "-", "--json"]);
        let report: Value = serde_json::from_str(&checked.out).expect(&checked.err);
        assert_eq!(report["verdict"], "accepted", "{source:?} {toolchain:?} {report}");
        let debugged = run(toolchain, "debug", source, &["-", "--case", "2", "--json"]);
        let record: Value = serde_json::from_str(&debugged.out).expect(&debugged.err);
        assert_eq!(record["notes"], json!([]), "{source:?} {toolchain:?}");
        assert!(record["calls"].as_u64() >= Some(5), "{source:?} {toolchain:?} {record}");
        report["notes"].to_string()
    };
    toolchains(source).iter().map(with).collect()
}

fn written(folder: &tempfile::TempDir, name: &str, text: &str) -> PathBuf {
    let path = folder.path().join(name);
    fs::write(&path, text).unwrap();
    path
}

#[test]
fn each_sample_habit_is_forgiven_and_noted() {
    let noted = [
        ("bare_return.c", "line 20 is old C"),
        ("global_data.cpp", "library has too: data"),
        ("global_y1.cpp", "library has too: y1"),
        ("instance_main.java", "before Java 25"),
        ("iostream_h.cpp", "iostream.h"),
        ("no_return.cpp", "no return (line 26)"),
        ("plain_inline.c", "static inline"),
        ("windows_h.cpp", "windows.h, printf_s"),
        ("global_open.cpp", "[]"),
        ("own_int64.cpp", "[]"),
        ("UPPER.C", "[]"),
    ];
    let files: Vec<_> = data("habits").read_dir().unwrap().flatten().collect();
    assert_eq!(files.len(), 19);
    for file in files {
        let wanted = noted.iter().find(|(name, _)| file.file_name() == *name);
        for notes in assert_accepted_and_recorded(&file.path()) {
            assert!(wanted.is_none_or(|(_, words)| notes.contains(words)), "{file:?} {notes}");
        }
    }
    assert_accepted_and_recorded(&common::debugging::program("right/old.c"));
}

#[test]
fn a_global_may_have_any_name_of_the_library() {
    let folder = tempfile::tempdir().unwrap();
    let with_globals = |headers: &str, names: &str, first: &str| {
        let uses = names.replace(", ", " = ");
        c_with(&[
            ("#include <stdio.h>", &format!("{headers}\n#include <stdio.h>\nint {names};")),
            ("int main() {", &format!("int main() {{ {first} {uses} = 1;")),
        ])
    };
    let system = "open, mmap, munmap, lseek, read, write, close, raise, getrlimit, sigaltstack";
    let library = "size, end, count, left_, distance, hash, time, y0, index, link";
    let std = "#include <algorithm>\n#include <cmath>\n#ifdef LOCAL\n#include <mine>\n#endif\n\
               #include <ctime>\n#include <iostream>\n#include <vector>\nusing namespace std;";
    let uses_members =
        "vector<int> v(2); if (v.size() != std::count(v.begin(), v.end(), 0)) return 1;";
    let prints = "std::ios::sync_with_stdio(false); std::cerr << 1 << std::endl;";
    for (name, text) in [
        ("system.c", with_globals("", system, "")),
        ("system.cpp", with_globals("#include <iostream>", "open, mmap, read, write", prints)),
        ("library.c", with_globals("#include <math.h>\n#include <string.h>", "index, y1", "")),
        ("library.cpp", with_globals(std, library, uses_members)),
    ] {
        assert_accepted_and_recorded(&written(&folder, name, &text));
    }
}

#[test]
fn other_habits_of_the_same_kinds_are_forgiven() {
    let folder = tempfile::tempdir().unwrap();
    written(&folder, "size.h", "#define SIDE 9\r\n");
    let habits: [(&str, &[(&str, &str)]); 11] = [
        ("typeless.cpp", &[("int main", "main"), ("int found", "register int found")]),
        (
            "void.cpp",
            &[
                ("int main() {", "#include <math.h>\nint y1;\nvoid main() {"),
                ("  }\n  return 0;", "  }\n  return;"),
            ],
        ),
        ("case.c", &[("<stdio.h>", "<Stdio.h>\n#include \"size.h\""), ("[9][9]", "[SIDE][SIDE]")]),
        ("bool.c", &[("int found", "bool found")]),
        ("plus.c", &[("<stdio.h>", "<cstdio>")]),
        ("WINDOWS.C", &[("int found;", "int found, new;")]),
        (
            "new.cpp",
            &[
                ("int found;", "int found = std::set<int>().contains(1);"),
                ("<stdio.h>", "<stdio.h>\n#include <set>"),
            ],
        ),
        ("long.cpp", &[("int main() {", "#define int long long\nmain() {\n#undef int")]),
        ("count.c", &[("int main() {", "int main() { (void)_countof(maze);")]),
        (
            "null.cpp",
            &[
                ("<stdio.h>", "<stdio.h>\n#include <iostream>"),
                ("int main() {", "int main() { if ((std::cin >> std::ws) == NULL) return 1;"),
            ],
        ),
        ("old.cpp", &[("int left) {", "int left) throw(int) {")]),
    ];
    for (name, changes) in habits {
        let notes = assert_accepted_and_recorded(&written(&folder, name, &c_with(changes)));
        assert!(notes.iter().all(|notes| notes != "[]"), "{name}");
    }

    let python = fs::read_to_string(data("programs/nested.py")).unwrap();
    assert_accepted_and_recorded(&written(
        &folder,
        "mac.py",
        &format!("# a\n{python}").replace('\n', "\r"),
    ));
    assert_accepted_and_recorded(&written(&folder, "dos.c", &(c_with(&[]) + "\x1a")));
    let java = fs::read_to_string(data("programs/look_ahead.java")).unwrap();
    let hiding = format!(
        "package a.b;\nimport com.sun.no.Such;\n{java}\nclass Number {{}}\nclass Runtime {{}}"
    );
    assert_accepted_and_recorded(&written(&folder, "hiding.java", &hiding));
}

#[test]
fn a_clash_that_cannot_be_forgiven_is_named_and_no_other() {
    let folder = tempfile::tempdir().unwrap();
    for (name, global, is_named) in [
        ("a.cpp", "#include <math.h>\nint y1; int broken(;", true),
        ("b.c", "#include <time.h>\nint time;", true),
        ("c.cpp", "int walk;", false),
    ] {
        let source =
            written(&folder, name, &c_with(&[("char maze", &format!("{global}\nchar maze"))]));
        for toolchain in toolchains(&source) {
            let said = run(&toolchain, "check", &source, &[]).out;
            let is_built = said.starts_with("ACCEPTED") && said.contains("library has too: time");
            assert!(is_built || said.starts_with("COMPILE ERROR"), "{said}");
            assert_eq!(is_built || said.contains("a name of yours"), is_named, "{said}");
        }
    }
}

#[cfg(unix)]
#[test]
fn a_tool_that_does_not_work_is_the_machine_s_fault() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let script = |name: &str, body: &str| {
        let path = written(&folder, name, &format!("#!/bin/sh\n{body}\n"));
        fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
    };
    for name in ["python3", "python", "javac", "gcc"] {
        script(name, "echo 'Not found; install it from the Store' >&2; exit 49");
    }
    // It answers our questions, and then cannot link.
    script(
        "g++",
        r#"case "$*" in *-lm*) echo 'error: no ld' >&2; exit 1;; *-c*) : > support.o; esac"#,
    );
    let only_stubs = vec![("PATH", folder.path().into())];
    for name in ["a.py", "A.java", "a.c", "a.cpp"] {
        let said = run(&only_stubs, "check", &written(&folder, name, ""), &[]).out;
        assert!(said.starts_with("NOT RUN") && said.contains("this machine"), "{said}");
    }
}
