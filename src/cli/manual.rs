//! `tempter completions` and `tempter man`, both made from the definitions of the flags.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::CommandFactory;

use super::{Cli, Failure, Outcome, Status, file_failure, guard_replacing};
use crate::text::commands;
use crate::text::usage::manual as usage;

#[derive(clap::Args)]
#[command(about = usage::COMPLETIONS)]
#[command(after_help = "Example:\n  tempter completions bash > \
                        ~/.local/share/bash-completion/completions/tempter")]
pub struct CompletionsArgs {
    shell: clap_complete::Shell,
}

#[derive(clap::Args)]
#[command(about = usage::MAN)]
#[command(after_help = "Examples:\n  tempter man | man -l -\n  \
                        tempter man --dir ~/.local/share/man/man1")]
pub struct ManArgs {
    #[arg(long, help = usage::DIR)]
    dir: Option<PathBuf>,
}

pub fn completions(args: &CompletionsArgs) -> Outcome {
    // The generator panics if it cannot write, so it is given a place where it always can.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "tempter", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Status::Done)
}

pub fn man(args: &ManArgs) -> Outcome {
    match &args.dir {
        Some(folder) => {
            guard_pages(folder)?;
            std::fs::create_dir_all(folder)
                .and_then(|()| clap_mangen::generate_to(Cli::command(), folder))
                .map_err(|error| file_failure(commands::WRITE_TO, folder, &error))?;
        }
        None => clap_mangen::Man::new(Cli::command()).render(&mut io::stdout())?,
    }
    Ok(Status::Done)
}

fn guard_pages(folder: &Path) -> Result<(), Failure> {
    let is_page = |head: &[u8]| String::from_utf8_lossy(head).contains("\n.TH tempter");
    let root = Cli::command();
    let commands =
        root.get_subcommands().map(|command| format!("tempter-{}.1", command.get_name()));
    let mut names = commands.chain(["tempter.1".into()]);
    names.try_for_each(|name| guard_replacing("--dir", &folder.join(name), is_page))
}
