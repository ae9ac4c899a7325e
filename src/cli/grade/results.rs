//! Where the class's results go: the terminal, a spreadsheet, and a report for each submission.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::base::disk;
use crate::cli::flags::FixFlags;
use crate::cli::output::Output;
use crate::cli::{Failure, file_failure, guard_replacing, locale};
use crate::judge::Verdict;
use crate::judge::class::Submission;
use crate::report::grade::{self as table, GradeRow};
use crate::text::commands;
use crate::text::usage::grade as usage;

#[derive(Clone, clap::Args)]
pub struct ResultFlags {
    #[arg(long, value_name = "FILE", help = usage::CSV)]
    csv: Option<PathBuf>,
    #[arg(long, value_name = "DIR", help = usage::REPORTS)]
    reports: Option<PathBuf>,
    #[arg(long, help = usage::JSON)]
    json: bool,
    #[command(flatten)]
    fix: FixFlags,
}

const REPORT_SUFFIX: &str = ".report.txt";

impl ResultFlags {
    /// Experiments are run only for the reports.
    pub fn fix_time(&self) -> Duration {
        if self.reports.is_some() { self.fix.fix_time } else { Duration::ZERO }
    }

    /// Whether `path` holds results, of this run or of an earlier one, and so is no submission.
    pub fn made(&self, path: &Path) -> bool {
        let is_for_reports = self.reports.iter().any(|it| disk::is_same_file(it, path));
        let has_suffix = |path: &Path| path.to_string_lossy().ends_with(REPORT_SUFFIX);
        let Ok(entries) = fs::read_dir(path) else {
            let is_sheet = disk::head(path).is_ok_and(|head| table::is_ours(&head));
            return has_suffix(path) || is_sheet;
        };
        let entries =
            entries.flatten().filter(|it| !it.file_name().as_encoded_bytes().starts_with(b"."));
        let paths: Vec<_> = entries.map(|entry| entry.path()).collect();
        paths.iter().all(|path| has_suffix(path)) && (!paths.is_empty() || is_for_reports)
    }

    pub fn guard_files(&self, submissions: &[Submission]) -> Result<(), Failure> {
        if let Some(path) = &self.csv {
            guard_replacing("--csv", path, table::is_ours)?;
        }
        for folder in self.reports.iter() {
            for submission in submissions {
                guard_replacing("--reports", &report_path(folder, &submission.name), is_report)?;
            }
        }
        Ok(())
    }

    pub fn give(&self, rows: &[GradeRow]) -> Result<(), Failure> {
        // A file that cannot be written must not cost the table, nor a closed pipe the files.
        let written = self.write_files(rows);
        let out = Output::new();
        let printed = if self.json {
            rows.iter().try_for_each(|row| out.json(row))
        } else {
            write!(out, "{}", table::text(rows, locale::chosen()))
        };
        let printed = printed.and_then(|()| out.flush());
        written?;
        Ok(printed?)
    }

    fn write_files(&self, rows: &[GradeRow]) -> Result<(), Failure> {
        let write = |path: &Path, bytes: &[u8]| {
            disk::write_atomically(path, |out| out.write_all(bytes))
                .map_err(|error| file_failure(commands::WRITE, path, &error))
        };
        if let Some(path) = &self.csv {
            write(path, &table::csv(rows, locale::chosen())?)?;
        }
        let Some(folder) = &self.reports else { return Ok(()) };
        fs::create_dir_all(folder)
            .map_err(|error| file_failure(commands::CREATE, folder, &error))?;
        for row in rows.iter().filter(|row| row.was_reached) {
            let report = row.record.report(locale::chosen())
                + &row.record.report_of_experiments(self.fix.show_fix, locale::chosen());
            write(&report_path(folder, &row.name), report.as_bytes())?;
        }
        Ok(())
    }
}

fn report_path(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("{name}{REPORT_SUFFIX}"))
}

fn is_report(head: &[u8]) -> bool {
    Verdict::ALL
        .iter()
        .any(|verdict| head.starts_with(format!("{}:", verdict.heading()).as_bytes()))
}
