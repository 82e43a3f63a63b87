//! Why a database cannot be used, in words for its host.

use std::io;
use std::path::{Path, PathBuf};

use sqlx::migrate::MigrateError;

use crate::store::error::code;

#[derive(Debug, thiserror::Error)]
#[error("the database {} {fault}", path.display())]
pub struct OpenError {
    path: PathBuf,
    pub(super) fault: OpenFault,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum OpenFault {
    #[error("is in use by a running dara. Stop that one first")]
    InUse,
    #[error("was made by a newer version of dara, and was left untouched. Upgrade dara")]
    Newer,
    #[error("belongs to another program, and was left untouched. Use another file")]
    Foreign,
    #[error("is damaged ({0}), and was left untouched. `dara restore` puts a backup in its place")]
    Damaged(String),
    #[error(
        "does not fit the old {log} beside it, as happens when a backup is copied over a database \
         after a crash. Together they would be corrupt, so both were left untouched. To use the \
         file as it is, delete {log}. Or run `dara restore`, which sees to that",
        log = .0.display()
    )]
    MismatchedLog(PathBuf),
    #[error("is a folder. Name a file inside it")]
    Folder,
    #[error("cannot be opened: {0}. Its folder must exist, and both must be writable")]
    Unreachable(#[from] io::Error),
    #[error("cannot be used: {0}")]
    Failed(sqlx::Error),
    #[error("could not be migrated: {0}")]
    Migration(#[from] MigrateError),
}

impl From<sqlx::Error> for OpenFault {
    fn from(error: sqlx::Error) -> OpenFault {
        const CORRUPT: u8 = 11;
        const NOT_A_DATABASE: u8 = 26;
        match (code(&error), error.as_database_error()) {
            (Some(CORRUPT | NOT_A_DATABASE), Some(cause)) => {
                OpenFault::Damaged(cause.message().into())
            }
            _ => OpenFault::Failed(error),
        }
    }
}

impl OpenFault {
    pub(super) fn at(self, path: &Path) -> OpenError {
        OpenError { path: path.to_owned(), fault: self }
    }
}
