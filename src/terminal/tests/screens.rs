//! What each screen looks like, and that none can be made to panic.

use ratatui::layout::Position;

use super::*;
use crate::app::PromptKind;
use crate::maze::generate::{Random, Shape};

/// A name, and the keys that lead there from the first screen.
const SCREENS: &[(&str, &str)] = &[
    ("even", ""),
    ("odd", "t12\n"),
    ("backtrack", "g11\n"),
    ("route", "⇥"),
    ("flood", "5g9\n"),
    ("tree", "g40\n\t"),
    ("rules", "3456⇥\t\t"),
    ("ladder", "\t\t\t"),
    ("routes_and_heat", "g60\nx\t\t\t\t"),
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
    insta::assert_snapshot!("wide", User::welcomed().press("g40\n").draw(160, 50, MONO).0);
}

#[test]
fn every_screen_fits_every_size() {
    let widths = (0..14).chain([20, 33, 63, 64, 79, 100, 149, 150]);
    let large =
        Shape::new(70, 90, 900).unwrap().plant(400, &mut Random::new(1)).unwrap().to_string();
    let on_large = ["", "g300\n", "g300\nz", "e↓"].map(|keys| (User::on(&large), keys));
    for (mut user, keys) in
        SCREENS.iter().map(|screen| (User::welcomed(), screen.1)).chain(on_large)
    {
        user.press(keys);
        for (width, height) in
            widths.clone().flat_map(|width| (0..26).map(move |height| (width, height)))
        {
            let (text, _) = user.draw(width, height, Theme { is_ascii: height % 2 == 0, ..MONO });
            assert!(height % 2 == 1 || text.is_ascii(), "{text}");
        }
    }
}

#[test]
fn random_keys_and_clicks_keep_the_state_sound() {
    let keys: Vec<char> = " ←→↑↓⇤⇥⎋⎋⎋⌫\t\n\nvnugbst,.123456dxzaycfmpwL[]/e+-?".chars().collect();
    let mut random = Random::new(1);
    for _ in 0..60 {
        let mut user = User::on(&format!("{SAMPLE} 2 3 4 S.D ..."));
        for _ in 0..300 {
            let (width, height) = (random.below(170) as u16, random.below(50) as u16);
            let (_, targets) = user.draw(width, height, Theme::default());
            let at = Position::new(
                random.below(width.into()) as u16,
                random.below(height.into()) as u16,
            );
            match targets.action_at(at, random.below(2) == 0).filter(|_| random.below(4) == 0) {
                Some(action) => user.app.act(action),
                None => user.app.press(key(keys[random.below(keys.len())])),
            }
            // Nothing here may touch a file.
            user.app.take_effects();
            user.app.tick(Duration::from_millis(300), || false);
            let run = user.app.workspace.run();
            let is_sound = run.route().is_none_or(|route| route.solves(run.puzzle()));
            assert!(is_sound || run.settings().mistake.is_some());
        }
    }
}

#[test]
fn any_t_can_be_shown() {
    for steps in [0, 1, usize::MAX] {
        let mut user = User::on(SAMPLE);
        user.app.act(crate::app::Action::Ask(PromptKind::Steps));
        user.press(&format!("{steps}\n16⇥")).sees("NO");
        for _ in 0..5 {
            user.press("\t←").sees("maze");
        }
    }
}
