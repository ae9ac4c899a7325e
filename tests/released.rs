//! What users stored or scripted with an earlier release still works.

mod common;

use common::{data, tempter, text};

#[test]
fn released_lessons_open_whole_and_their_facts_hold() {
    let folders = ["released/lessons", "released/lessons-2"].map(data);
    let files: Vec<_> = folders.iter().flat_map(|it| it.read_dir().unwrap().flatten()).collect();
    assert_eq!(files.len(), 18);
    for path in files.iter().map(std::fs::DirEntry::path) {
        let pages = std::fs::read_to_string(&path).unwrap().matches("[[page]]").count();
        let run = tempter(&["lesson", path.to_str().unwrap(), "--verify"], "");
        assert!(run.out.ends_with(&format!(": {pages} pages, no faults\n")), "{run:?}");
    }
}

#[test]
fn commands_print_what_they_printed() {
    let (input, outputs) = (text("released/input.txt"), text("released/outputs.txt"));
    let runs: Vec<_> = outputs.split("$ ").filter_map(|run| run.split_once('\n')).collect();
    assert_eq!(runs.len(), 12);
    for (command, expected) in runs {
        let run = tempter(&command.split(' ').collect::<Vec<_>>(), &*input);
        assert_eq!((run.status, run.out.as_str()), (0, expected), "{command}");
    }
}
