//! A program in a pseudo-terminal, and the screen that it draws there.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

/// Only a hang should come anywhere near this.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Pty {
    pub master: Box<dyn MasterPty>,
    child: Box<dyn Child>,
    keyboard: Box<dyn Write>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
}

fn side(length: u16) -> std::num::NonZeroU16 {
    length.try_into().unwrap()
}

impl Pty {
    pub fn spawn(argv: &[&str], cols: u16, rows: u16) -> Self {
        let pair =
            native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let mut command = CommandBuilder::from_argv(argv.iter().map(Into::into).collect());
        command.env("TERM", "xterm-256color");
        command.env("TEMPTER_LANG", "en");
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        let (keyboard, parser) =
            (pair.master.take_writer().unwrap(), vt100::Parser::new(side(rows), side(cols), 0));
        Self { master: pair.master, child, keyboard, output, parser }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    pub fn resize(&mut self, cols: u16, rows: u16) {
        self.parser.screen_mut().set_size(side(rows), side(cols));
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    /// Returns when the output that made `is_ready` true arrived.
    pub fn until(&mut self, is_ready: impl Fn(&vt100::Screen) -> bool) -> Instant {
        let (began, mut arrived) = (Instant::now(), Instant::now());
        while !is_ready(self.screen()) {
            let bytes = self.output.recv_timeout(PATIENCE.saturating_sub(began.elapsed()));
            arrived = Instant::now();
            let bytes = bytes.unwrap_or_else(|why| panic!("{why}:\n{}", self.screen().contents()));
            self.parser.process(&bytes);
        }
        arrived
    }

    pub fn expect(&mut self, text: &str) -> Instant {
        self.until(|screen| screen.contents().contains(text))
    }

    /// Waits until the program has written `query`, and replies as a terminal would.
    pub fn answer(&mut self, query: &str, reply: &str) {
        let mut written = Vec::new();
        while !String::from_utf8_lossy(&written).contains(query) {
            written.extend(self.output.recv_timeout(PATIENCE).unwrap());
        }
        self.press(reply);
        self.parser.process(&written);
    }

    /// Takes in what is written, until nothing has been for a while or a second has passed.
    pub fn settle(&mut self) {
        let began = Instant::now();
        while let Ok(bytes) = self.output.recv_timeout(Duration::from_millis(100)) {
            self.parser.process(&bytes);
            if began.elapsed() > Duration::from_secs(1) {
                break;
            }
        }
    }

    /// Returns when something is next written.
    pub fn next_output(&mut self) -> Instant {
        let bytes = self.output.recv_timeout(PATIENCE).unwrap();
        let arrived = Instant::now();
        self.parser.process(&bytes);
        arrived
    }

    /// Waits for the program to end, and takes in all that it wrote.
    pub fn finish(&mut self) -> ExitStatus {
        while let Ok(bytes) = self.output.recv_timeout(PATIENCE) {
            self.parser.process(&bytes);
        }
        self.child.wait().unwrap()
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}
