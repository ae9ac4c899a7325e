//! What each screen looks like, and that none can be made to panic.

use ratatui::style::{Color, Modifier};

use super::*;
use crate::maze::generate::{Random, Shape};

/// A name, and the keys that lead there from the first screen.
pub const SCREENS: &[(&str, &str)] = &[
    ("passes", ""),
    ("fails", "t12\n"),
    ("backtrack", "g42\n"),
    ("line", "g42\njjjj"),
    ("route", "⇥"),
    ("no", "t7\n⇥"),
    ("flood", "5g9\n"),
    ("rule_switched", "⇥4"),
    ("race", "cf"),
    ("mistake", "m↓\n⇥"),
    ("predict", "py↓"),
    ("walk", "w↓↓"),
    ("edit", "e→ "),
    ("unsaved", "e→ q"),
    ("breakpoint", "bnonsense\n"),
    ("lessons", "L"),
    ("lesson", "L\n"),
    ("help", "?"),
];

#[test]
fn each_screen_looks_as_it_did() {
    for (name, keys) in SCREENS {
        insta::assert_snapshot!(*name, User::welcomed().press(keys).screen());
    }
    insta::assert_snapshot!("wide", User::welcomed().press("g40\n").draw(132, 36, MONO).0);
}

#[test]
fn every_screen_fits_every_size() {
    let widths = (0..14).chain([20, 33, 48, 51, 63, 64, 79, 100, 121, 150]);
    let large =
        Shape::new(70, 90, 900).unwrap().plant(400, &mut Random::new(1)).unwrap().to_string();
    let on_large = ["", "g300\n", "g300\nz", "e↓"].map(|keys| (User::on(&large), keys));
    for (mut user, keys) in SCREENS
        .iter()
        .chain(panels::PANELS)
        .map(|screen| (User::welcomed(), screen.1))
        .chain(on_large)
    {
        user.press(keys).app.workspace.display.lacks_unicode = true;
        for (width, height) in widths
            .clone()
            .flat_map(|width| (0..26).chain([35, 36]).map(move |height| (width, height)))
        {
            for locale in [Locale::English, Locale::Chinese] {
                user.app.workspace.display.locale = locale;
                let (text, _) =
                    user.draw(width, height, Theme { is_ascii: height % 2 == 0, ..MONO });
                let is_plain = |it: char| {
                    it.is_ascii()
                        || (locale == Locale::Chinese && (is_wide(it) || "…·".contains(it)))
                };
                assert!(height % 2 == 1 || text.chars().all(is_plain), "{text}");
            }
        }
    }
}

#[test]
fn random_keys_and_clicks_keep_the_state_sound() {
    let keys: Vec<char> =
        "ii ←→↑↓⇤⇥⎋⎋⎋⌫\t\n\nvnugbst,.123456dxzaycfmpwL[]/e+-?jjkCor".chars().collect();
    let mut random = Random::new(1);
    let mut writes = 0;
    for _ in 0..60 {
        // The file list starts two folders down, and a test that strays further up ends there.
        let root = tempfile::tempdir().unwrap();
        let root = root.path().canonicalize().unwrap();
        let path = root.join("a/b/two.txt");
        let text = format!("{SAMPLE} 2 3 4 S.D ...");
        std::fs::create_dir_all(root.join("a/b")).unwrap();
        std::fs::write(&path, &text).unwrap();
        let mut user = User::of(&Source::file(path.clone(), text.into(), Default::default()));
        'keys: for _ in 0..300 {
            let (width, height) = (random.below(170) as u16, random.below(50) as u16);
            let (_, targets) = user.draw(width, height, Theme::default());
            let at = Position::new(
                random.below(width.into()) as u16,
                random.below(height.into()) as u16,
            );
            match targets.action_at(at, random.below(2) == 0).filter(|_| random.below(4) == 0) {
                Some(action) => user.app.act(action),
                None if random.below(100) == 0 => {
                    [Key::Ctrl('s'), Key::Enter, Key::Char('y')].into_iter().for_each(|key| {
                        user.app.press(key);
                        user.perform_within(&root, &mut writes);
                    });
                }
                None => user.app.press(key(keys[random.below(keys.len())])),
            }
            if !user.perform_within(&root, &mut writes) {
                break 'keys;
            }
            user.app.tick(Duration::from_millis(300), || false);
            let run = user.app.workspace.run();
            let is_sound =
                run.route().is_none_or(|route| route.solves(user.app.workspace.puzzle()));
            assert!(is_sound || run.settings().mistake.is_some());
        }
        let saved = Source::file(path.clone(), std::fs::read(path).unwrap(), Default::default());
        assert!(saved.read().unwrap().count >= 2, "a save lost a case");
    }
    assert!(writes > 10, "only {writes} saves were tried");
}

impl User {
    /// Carries out the effects, with relative paths under `root`; false if one would leave it.
    fn perform_within(&mut self, root: &std::path::Path, writes: &mut usize) -> bool {
        while let effects @ [_, ..] = &mut self.app.take_effects()[..] {
            for effect in effects {
                if let Effect::Read(path, _) | Effect::List(path) | Effect::Write { path, .. } =
                    effect
                {
                    *path = root.join(&path);
                    let folder = if path.is_dir() { &*path } else { path.parent().unwrap_or(path) };
                    if !folder.canonicalize().is_ok_and(|folder| folder.starts_with(root)) {
                        return false;
                    }
                }
                *writes += usize::from(matches!(effect, Effect::Write { .. }));
                self.perform(effect);
            }
        }
        true
    }
}

#[test]
fn any_t_can_be_shown() {
    for steps in [0, 1, usize::MAX] {
        let mut user = User::on(SAMPLE);
        user.press(&format!("t{steps}\n")).sees("Parity check").press("16⇥").sees("NO: no route");
        user.press("←");
        for words in
            ["seen[r][c] = True", "walk(0, 0,", "key rule", "+ balance", "Routes by T", "×"]
        {
            user.press("\t").sees(words);
        }
    }
}

#[test]
fn the_board_has_its_colours() {
    let ground = |user: &User, x, y| user.paint(80, 24, Theme::default()).0[(x, y)].bg;
    let mut user = User::welcomed();
    // The middle rows of (0,1), (0,2) and the wall (0,3).
    let row = |user: &User| [10, 15, 20].map(|x| ground(user, x, 4));
    assert_eq!(row(&user), [180, 230, 238].map(Color::Indexed), "a chessboard");
    assert_eq!(row(user.press("→→")), [87, 255, 238].map(Color::Indexed), "the head");
    assert_eq!(row(user.press("g40\n")), [26, 26, 238].map(Color::Indexed), "the path");
    assert_eq!(row(user.press("⇥")), [220, 220, 238].map(Color::Indexed), "the route");
}

#[test]
fn without_colour_a_dark_cell_is_shaded_paper_on_any_terminal() {
    for is_on_light in [true, false] {
        let theme = Theme { palette: Palette::Mono { is_on_light }, is_ascii: false };
        let (buffer, _) = User::welcomed().paint(80, 24, theme);
        let dark = &buffer[(10, 4)];
        let light = &buffer[(15, 4)];
        assert_eq!([dark.symbol(), light.symbol()], ["░", " "]);
        assert_eq!(light.modifier.contains(Modifier::REVERSED), !is_on_light);
        assert!(
            buffer.content.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
        );
    }
}

#[test]
fn a_wide_maze_gets_two_columns_for_each_cell_before_the_panels_get_any() {
    let wall = format!("S{}D", "X".repeat(39));
    let maze = format!("21 41 80 {wall} {}", format!("{} ", ".".repeat(41)).repeat(20));
    for width in [120, 90] {
        let (screen, _) = User::on(&maze).draw(width, 36, MONO);
        assert!(screen.contains(&"▓".repeat(78)) && screen.contains(" 20 "), "{screen}");
    }
}

#[test]
fn a_shrunk_maze_shows_both_ends_though_they_share_a_character() {
    let maze =
        format!("200 200 9 SD{} {}", ".".repeat(198), format!("{} ", ".".repeat(200)).repeat(199));
    assert!(User::on(&maze).screen().lines().nth(2).unwrap().contains("SD"));
}

#[test]
fn a_timeline_with_no_known_end_is_mostly_ahead() {
    let screen = User::on(LADDER).press("g900000\n").screen();
    let timeline = screen.lines().find(|line| line.ends_with("event 900,000 of ?")).unwrap();
    assert!(timeline.matches('·').count() > 3 * timeline.matches('━').count() / 2, "{timeline}");
}
