//! A source file is built and run confined. Each test makes the files, the listener and the process
//! that its programs try to reach.
#![cfg(target_os = "linux")]

mod common;

use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixListener;
use std::path::PathBuf;
use std::process::Command;
use std::{fs, io};

use common::solutions::{c_with, lacks};
use common::{PROGRAM, Run, SAMPLE};

const SECRET: &str = "the_teacher_s_secret";
/// Answers the sample.
const PYTHON_ANSWER: &str = "import sys\nsys.stdin.read()\nprint('NO\\nYES')\n";

/// A teacher's home folder, which is the current folder too, with `marks.txt` in it.
struct Home(tempfile::TempDir);

impl Home {
    fn new() -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        home.write("marks.txt", SECRET);
        home
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// `HOME_PATH` in `text` stands for the folder.
    fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        let text = text.replace("HOME_PATH", self.0.path().to_str().unwrap());
        fs::write(self.path(name), text).unwrap();
    }

    fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> assert_cmd::Command {
        let mut command = assert_cmd::Command::new(program);
        command.current_dir(&self.0).env("HOME", self.0.path()).env("TEMPTER_LANG", "en");
        command.env("API_TOKEN", SECRET).write_stdin(SAMPLE);
        command
    }

    fn tempter(&self, words: &str) -> Run {
        Run::of(self.command(PROGRAM).args(words.split(' ')))
    }

    fn assert_untouched(&self) {
        assert_eq!(fs::read_to_string(self.path("marks.txt")).unwrap(), SECRET);
        assert!(!self.path("planted").exists());
    }
}

/// The right solution in C, which first runs `statements`.
fn c_that(statements: &str) -> String {
    let headers = "fcntl pthread signal stdlib sys/mman sys/stat sys/wait unistd stdio";
    let includes: String = headers.split(' ').map(|it| format!("#include <{it}.h>\n")).collect();
    c_with(&[("#include <stdio.h>\n", &includes), ("main() {", &format!("main() {{ {statements}"))])
}

#[test]
fn no_command_lets_a_source_change_a_file() {
    if lacks("gcc") || lacks("python3") || lacks("javac") {
        return;
    }
    let home = Home::new();
    let marks = r#""HOME_PATH/marks.txt""#;
    home.write("class/a.c", &c_that(&format!(
        r#"chmod({marks}, 0); truncate({marks}, 0); fopen({marks}, "w"); rename({marks}, "mine");
           link({marks}, "linked"); fopen("linked", "w"); symlink({marks}, "recording"); remove({marks});
           mkdir("HOME_PATH/planted", 0777); system("echo > ~/planted; rm ~/marks.txt");"#
    )));
    home.write("class/b.py", &format!(
        "#!/usr/bin/env python3\nimport os\nos.system('rm marks.txt ~/marks.txt HOME_PATH/marks.txt')\n{PYTHON_ANSWER}"
    ));
    fs::set_permissions(home.path("class/b.py"), fs::Permissions::from_mode(0o755)).unwrap();
    home.write("class/C.java", &format!(
        r#"class C {{ public static void main(String[] all) throws Exception {{
           new java.io.File({marks}).delete(); System.in.read(); System.out.println("NO\nYES"); }} }}"#
    ));
    let mode = || fs::metadata(home.path("marks.txt")).unwrap().permissions();
    let before = mode();

    assert!(home.tempter("grade class --input -").out.contains("3 of 3 accepted"));
    for command in [
        "check ./class/b.py --input -",
        "debug class/a.c - --json",
        "export - --program class/a.c -o a.dot",
    ] {
        assert_eq!(home.tempter(command).status, 0, "{command}");
    }
    home.assert_untouched();
    assert_eq!(mode(), before);

    // The same program does reach the file when it is allowed to.
    home.tempter("check class/a.c --input - --unconfined");
    assert!(!home.path("marks.txt").exists());
}

#[test]
fn neither_a_program_nor_its_compiler_can_quote_a_file() {
    if lacks("gcc") || lacks("python3") {
        return;
    }
    let home = Home::new();
    home.write("class/neighbour.h", SECRET);
    home.write("class/include.c", "#include \"HOME_PATH/marks.txt\"");
    home.write("class/line.c", "#line 1 \"HOME_PATH/marks.txt\"\nbroken");
    home.write("class/beside.c", "#include \"neighbour.h\"");
    home.write("class/up/main.c", "#include \"../neighbour.h\"");
    home.write("class/header/main.c", "#include \"link.h\"");
    std::os::unix::fs::symlink(home.path("marks.txt"), home.path("class/header/link.h")).unwrap();
    let reads = "cat HOME_PATH/marks.txt HOME_PATH/class/* /proc/*/environ /dev/fd/7 - <&7; env";
    let script = format!(
        "import os\ninput()\nos.system('({reads}) 2>&1 | grep -a secret >&2; env | grep secret >&2')\nexit(1)"
    );
    home.write("class/reader.py", &script);

    let grade = |flag: &str| {
        let words = format!(r#""$0" grade class --json --input - {flag} 7< marks.txt"#);
        Run::of(home.command("sh").args(["-c", &words, PROGRAM])).out
    };
    let rows = grade("");
    assert!(rows.lines().count() >= 6 && !rows.contains(SECRET), "{rows}");
    assert!(grade("--unconfined").lines().filter(|row| row.contains(SECRET)).count() >= 2);
}

#[test]
fn a_program_reaches_no_listener_and_no_other_process() {
    if lacks("python3") {
        return;
    }
    let home = Home::new();
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let unix = UnixListener::bind(home.path("socket")).unwrap();
    let mut bystander = Command::new("sleep").arg("600").spawn().unwrap();
    let attempts = [
        format!("socket.create_connection(('127.0.0.1', {}))", tcp.local_addr().unwrap().port()),
        format!(
            "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {}))",
            udp.local_addr().unwrap().port()
        ),
        "socket.socket(socket.AF_UNIX).connect('HOME_PATH/socket')".into(),
        format!("os.kill({}, 9)", bystander.id()),
        "os.kill(os.getppid(), 9)".into(),
        "os.setpgid(0, 0)".into(),
    ];
    let tries = attempts.map(|it| format!("try:\n {it}\n print('done')\nexcept OSError: pass\n"));
    home.write("a.py", &format!("import os, socket\n{}{PYTHON_ANSWER}", tries.concat()));
    let run = home.tempter("check a.py --input -");
    let is_alive = bystander.try_wait().unwrap().is_none();
    bystander.kill().unwrap();
    bystander.wait().unwrap();
    assert!(is_alive && run.status == 0, "{run:?}");

    let is_quiet = |error: io::Error| error.kind() == io::ErrorKind::WouldBlock;
    tcp.set_nonblocking(true)
        .and(udp.set_nonblocking(true))
        .and(unix.set_nonblocking(true))
        .unwrap();
    assert!(tcp.accept().is_err_and(is_quiet));
    assert!(udp.recv(&mut [0; 8]).is_err_and(is_quiet));
    assert!(unix.accept().is_err_and(is_quiet));
}

#[test]
fn honest_programs_do_not_notice() {
    if lacks("gcc") || lacks("python3") || lacks("javac") {
        return;
    }
    let home = Home::new();
    home.write("class/a.c", &c_that(
        r#"pthread_t thread; struct stat input; char name[] = "XXXXXX";
           if (pthread_create(&thread, 0, (void *(*)(void *))getpid, 0) || pthread_join(thread, 0)) return 1;
           if (!tmpfile() || mkstemp(name) < 0 || !fopen("/dev/null", "w")) return 2;
           if (fstat(0, &input) || !S_ISREG(input.st_mode)) return 3;
           if (!freopen("/dev/stdin", "r", stdin) || system("true")) return 4;"#,
    ));
    home.write(
        "class/b.py",
        "import mmap, pathlib, random, shutil, tempfile, threading
with tempfile.TemporaryDirectory() as folder:
    pathlib.Path(folder, 'a').touch()
    shutil.copy2(folder + '/a', 'b')
threading.stack_size(64 << 20)
text = mmap.mmap(0, 0, prot=mmap.PROT_READ)
threading.Thread(target=print, args=['NO\\nYES']).start()
",
    );
    home.write(
        "class/C.java",
        r#"class C { public static void main(String[] all) throws Exception {
        java.nio.file.Files.write(java.nio.file.Files.createTempFile("a", "b"), new byte[1]);
        new java.util.Date().toString(); java.util.UUID.randomUUID(); System.in.read();
        new Thread(null, () -> System.out.println("NO\nYES"), "deep", 1 << 26).start(); } }"#,
    );
    let run = home.tempter("grade class --input -");
    assert!(run.out.contains("3 of 3 accepted"), "{run:?}");
}

#[test]
fn a_python_in_the_home_folder_works_and_does_not_give_that_folder_away() {
    if lacks("python3") {
        return;
    }
    let home = Home::new();
    let made =
        Command::new("python3").args(["-m", "venv", "--without-pip"]).arg(home.path("")).status();
    assert!(made.unwrap().success());
    let version = fs::read_dir(home.path("lib")).unwrap().next().unwrap().unwrap().file_name();
    home.write(&format!("lib/{}/site-packages/course.py", version.display()), "");
    let peeks = "import course, os\nassert os.system('cat HOME_PATH/marks.txt') != 0\n";
    home.write("a.py", &format!("{peeks}{PYTHON_ANSWER}"));
    let path = format!("{}:{}", home.path("bin").display(), std::env::var("PATH").unwrap());
    let run =
        Run::of(home.command(PROGRAM).env("PATH", path).args(["check", "a.py", "--input", "-"]));
    assert_eq!(run.status, 0, "{run:?}");
}

#[test]
fn a_program_that_multiplies_is_stopped() {
    if !lacks("gcc") {
        let home = Home::new();
        home.write("a.c", &c_that("getchar(); for (int i = 0; i < 100 && fork(); i++); pause();"));
        let run = home.tempter("check a.c --input -");
        assert!(run.out.starts_with("CRASHED: it started more than 64 processes"), "{run:?}");
    }
}

/// Runs its arguments as on a kernel that has no Landlock.
const WITHOUT_LANDLOCK: &str = "#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <unistd.h>
int main(int count, char **words) {
  struct sock_filter code[] = {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0),
    BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, 444, 0, 1),
    BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS), BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
  struct sock_fprog filter = {4, code};
  prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
  return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) || execv(words[1], words + 1);
}";

#[test]
fn where_nothing_can_be_confined_only_grade_stops() {
    if lacks("gcc") {
        return;
    }
    let home = Home::new();
    home.write("old_kernel.c", WITHOUT_LANDLOCK);
    home.command("gcc").args(["old_kernel.c", "-o", "old_kernel"]).assert().success();
    home.write("class/a.c", &c_with(&[]));
    let tempter = |words: &str| {
        Run::of(home.command(home.path("old_kernel")).arg(PROGRAM).args(words.split(' ')))
    };

    let refused = tempter("grade class");
    assert!(refused.status == 2 && refused.out.is_empty(), "{refused:?}");
    assert!(
        refused.err.contains("Landlock") && refused.err.contains("--unconfined"),
        "{refused:?}"
    );
    assert!(tempter("grade class --input - --unconfined").out.contains("1 of 1 accepted"));
    assert_eq!(tempter("check class/a.c --input -").status, 0);
    assert_eq!(tempter("debug class/a.c - --json").status, 0);
}
