//! A flag that writes a file replaces only one of the kind that it wrote there.

mod common;

use std::fs;

use common::solutions::lacks;
use common::{PROGRAM, Run};

#[test]
fn each_flag_replaces_its_own_files_and_no_other() {
    if lacks("python3") {
        return;
    }
    let wrong = "import sys\nsys.stdin.read()\nprint('NO\\nNO')";
    let flags: [(&str, &str, &[&[u8]]); 7] = [
        (
            "grade a.py --input sample --csv out.csv",
            "out.csv",
            &[b"name,quiz\r\nann,9\r\n", b"PK\x03\x04"],
        ),
        ("grade a.py --input sample --reports .", "a.py.report.txt", &[b"Well done."]),
        (
            "check a.py --input sample --save out.c",
            "out.c",
            &[b"int main() {}", b"Mine\n1 2 1\nSD\n0 0 0\n"],
        ),
        ("export sample --frames 2 -o out.gif", "out.gif", &[b"GIF89a\x01\0\x01\0\x80\0\0\0\0\0"]),
        ("export sample -o out.svg", "out.svg", &[b"<svg>\n<title>Logo</title>\n</svg>"]),
        ("export sample -o out.dot", "out.dot", &[b"digraph search {\n  a -> b\n}"]),
        ("man --dir .", "tempter-check.1", &[b"notes"]),
    ];
    for (words, name, foreign) in flags {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.py"), wrong).unwrap();
        let path = folder.path().join(name);
        let run = || {
            let mut command = assert_cmd::Command::new(PROGRAM);
            let words = common::without_experiments(&Vec::from_iter(words.split(' ')));
            Run::of(command.current_dir(&folder).env("TEMPTER_LANG", "en").args(words))
        };
        // Over an empty file, and then over what that left.
        fs::write(&path, "").unwrap();
        for _ in 0..2 {
            let run = run();
            assert!(run.status < 2 && !run.err.contains("error"), "{words}: {run:?}");
            assert!(!fs::read(&path).unwrap().is_empty(), "{words}");
        }
        let annotated =
            String::from_utf8_lossy(&fs::read(&path).unwrap()).replacen('\r', ",quiz\r", 1);
        let with_a_column = name.ends_with(".csv").then_some(annotated.as_bytes());
        for bytes in foreign.iter().copied().chain(with_a_column) {
            fs::write(&path, bytes).unwrap();
            let run = run();
            assert!(run.status == 2 && run.err.contains("would overwrite"), "{words}: {run:?}");
            assert_eq!(fs::read(&path).unwrap(), bytes);
        }
    }
}
