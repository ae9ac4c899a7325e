//! No text makes the loading or the verifying of a lesson panic.
#![no_main]

libfuzzer_sys::fuzz_target!(|toml: &str| {
    let _ = tempter::load_lesson(toml);
});
