//! What the operating system reports. The standard library words it only in English.

use std::io::{self, ErrorKind};
use std::process::ExitStatus;

use super::{Text, say};

/// Our own words, where an error type is needed: inside an `io::Error`, or for a flag's value.
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.en)]
pub struct Complaint(pub Text);

impl Complaint {
    pub fn of(words: impl Into<Text>) -> Self {
        Self(words.into())
    }
}

impl From<Complaint> for io::Error {
    fn from(complaint: Complaint) -> Self {
        Self::other(complaint)
    }
}

impl From<&io::Error> for Text {
    fn from(error: &io::Error) -> Self {
        if let Some(Complaint(words)) = error.get_ref().and_then(|inner| inner.downcast_ref()) {
            return words.clone();
        }
        let zh = match error.kind() {
            ErrorKind::NotFound => "找不到这个文件或文件夹",
            ErrorKind::PermissionDenied => "没有权限",
            ErrorKind::AlreadyExists => "同名文件已存在",
            ErrorKind::IsADirectory => "这是一个文件夹",
            ErrorKind::NotADirectory => "路径中有一段不是文件夹",
            ErrorKind::ReadOnlyFilesystem => "文件系统是只读的",
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "磁盘空间不足",
            ErrorKind::FileTooLarge => "文件太大",
            ErrorKind::InvalidFilename => "文件名太长或不合法",
            ErrorKind::ExecutableFileBusy | ErrorKind::ResourceBusy => "文件正被占用",
            ErrorKind::BrokenPipe => "管道已关闭",
            ErrorKind::OutOfMemory => "内存不足",
            _ => return say!("{error}", "系统报告“{error}”"),
        };
        Self { en: error.to_string(), zh: zh.into() }
    }
}

impl From<ExitStatus> for Text {
    fn from(status: ExitStatus) -> Self {
        // Its own wording has what a number lacks: a signal's name, or Windows's hexadecimal code.
        let whole = status.to_string();
        let value = whole.split_once(": ").map_or(&*whole, |(_, value)| value);
        let value = value.trim_end_matches(" (core dumped)");
        let kind = if status.code().is_some() { "退出码" } else { "信号" };
        Self { zh: format!("{kind} {value}"), en: whole.clone() }
    }
}
