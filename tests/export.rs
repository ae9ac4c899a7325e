//! `tempter export`: the three kinds of picture.

mod common;

use std::fs;

use common::{Run, SAMPLE, open, tempter};

/// What is written to `out` for a maze in a file with this `name`.
fn export(name: &str, maze: &str, out: &str, flags: &str) -> (Run, Option<Vec<u8>>) {
    let folder = tempfile::tempdir().unwrap();
    let (input, output) = (folder.path().join(name), folder.path().join(out));
    fs::write(&input, maze).unwrap();
    let args = ["export", input.to_str().unwrap(), "-o", output.to_str().unwrap()];
    let run = tempter(&args.into_iter().chain(flags.split_whitespace()).collect::<Vec<_>>(), "");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1 + usize::from(run.status == 0));
    (run, fs::read(output).ok())
}

fn text(name: &str, maze: &str, out: &str, flags: &str) -> String {
    String::from_utf8(export(name, maze, out, flags).1.unwrap()).unwrap()
}

fn delays(bytes: &[u8]) -> Vec<u16> {
    let frames = gif::Decoder::new(bytes).unwrap().into_iter();
    frames.map(|frame| frame.unwrap().delay).collect()
}

#[test]
fn a_gif_has_a_frame_for_each_event() {
    let bytes = export("sample", SAMPLE, "a.gif", "--case 2 --speed 10").1.unwrap();
    assert_eq!(delays(&bytes), [&[300][..], &[10; 16], &[300]].concat());
    assert!(export("sample", SAMPLE, "a.gif", "").1.unwrap().len() < 500_000);
}

#[test]
fn a_long_search_is_sampled_and_says_so() {
    let (run, bytes) = export("m", &open(5, 5, 23).to_string(), "a.gif", "--prune none --frames 9");
    assert_eq!(delays(&bytes.unwrap()).len(), 9);
    assert!(run.err.contains("sampled down to 9 frames"), "{run:?}");
}

#[test]
fn the_svg_and_the_tree_show_the_sample() {
    insta::assert_snapshot!("svg", text("sample", SAMPLE, "a.svg", "--case 2"));
    insta::assert_snapshot!("dot", text("sample", SAMPLE, "a.dot", "--case 2"));
}

#[test]
fn a_handout_has_the_question_and_no_checkerboard() {
    let endless = open(12, 12, 144).to_string();
    let fills = |svg: &str| svg.matches("<path fill=").count();
    let blank = text("m", &endless, "a.svg", "--blank");
    assert!(blank.contains("Can you walk from S to D in exactly 144 steps"), "{blank}");
    assert_eq!([fills(&blank), fills(&text("m", &endless, "a.svg", "--at 1"))], [0, 1]);
}

#[test]
fn a_gif_can_be_enlarged() {
    let bytes = export("sample", SAMPLE, "a.gif", "--case 2 --scale 2 --frames 3").1.unwrap();
    let decoder = gif::Decoder::new(&bytes[..]).unwrap();
    assert_eq!((decoder.width(), decoder.height(), delays(&bytes).len()), (1440, 864, 3));
}

#[test]
fn a_folded_tree_accounts_for_every_visit() {
    let maze = "6 6 31 X..... ...... .....S ...... ..X... ...D.X";
    let tree = text("m", maze, "a.dot", "--nodes 50");
    let nodes = tree.lines().filter(|line| line.starts_with("  v") && !line.contains("->"));
    let size = |node: &str| match node.split_once(" visits") {
        Some((before, _)) => before.rsplit_once("\\n").unwrap().1.replace(',', "").parse().unwrap(),
        None => 1,
    };
    assert!(nodes.clone().count() <= 50);
    assert_eq!(nodes.map(size).sum::<u64>(), 1_373_052);
}

#[cfg(unix)]
#[test]
fn a_name_stays_text() {
    let name = "<b>&\"\\N\u{1b}迷";
    assert!(text(name, SAMPLE, "a.svg", "").contains(r#"&lt;b&gt;&amp;"\N\u{1b}迷"#));
    assert!(text(name, SAMPLE, "a.dot", "").contains(r#"<b>&amp;\"\\N\\u{1b}迷"#));
    assert_eq!(export(name, SAMPLE, "a.gif", "").0.status, 0);
}

#[test]
fn a_failure_is_explained_and_leaves_no_file() {
    let endless = open(12, 12, 144).to_string();
    let failures = [
        (SAMPLE, "a.png", "", 2, ".gif, .svg or .dot"),
        (SAMPLE, "a.gif", "--blank", 2, "--blank makes an SVG"),
        (SAMPLE, "no/a.svg", "", 1, "cannot write"),
        ("S.D", "a.svg", "", 1, "--steps"),
        (&endless, "a.dot", "--timeout 0.05", 3, "--at N"),
    ];
    for (maze, out, flags, status, words) in failures {
        let (run, _) = export("m", maze, out, flags);
        assert!(run.status == status && run.err.contains(words), "{run:?}");
    }
}
