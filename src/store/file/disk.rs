//! Paths, permissions, locks and connections, as every file here needs them.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, SqliteConnection};

use super::error::OpenFault;

/// The suffix of SQLite's write-ahead log.
pub const LOG: &str = "-wal";

/// The file whose name is the database's with a suffix. Like SQLite, this follows symbolic links.
pub fn beside(database: &Path, suffix: &str) -> PathBuf {
    let target = fs::canonicalize(database).ok().filter(|_| database.is_symlink());
    let mut name = target.unwrap_or(database.to_owned()).into_os_string();
    name.push(suffix);
    name.into()
}

pub fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// 0 if there is no such file.
pub fn size_of(file: &Path) -> u64 {
    fs::metadata(file).map_or(0, |metadata| metadata.len())
}

/// A path as SQLite must be given it. It would take one that begins with `file:` for a URI.
pub fn for_sqlite(path: &Path) -> PathBuf {
    Path::new(".").join(path)
}

pub fn options(database: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(for_sqlite(database))
        .disable_statement_logging()
        // A plain sync on macOS stops at the drive's cache. Readers sync too, in checkpoints.
        .pragma("fullfsync", "ON")
}

pub async fn connect_read_only(database: &Path) -> sqlx::Result<SqliteConnection> {
    // A crash while the file was being made leaves a journal, which only a writer can roll back.
    options(database).read_only(!beside(database, "-journal").exists()).connect().await
}

/// Opens a file for writing. If it has to be made, only its owner can read it.
pub fn open_private(file: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).write(true).truncate(false).open(file)
}

pub fn create_private_folder(folder: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

pub fn existing_folder_of(file: &Path) -> io::Result<&Path> {
    let folder = folder_of(file);
    let missing = || io::Error::other(format!("there is no folder {}", folder.display()));
    folder.is_dir().then_some(folder).ok_or_else(missing)
}

/// Takes other accounts' access to a file away. On Windows a file has its folder's permissions.
pub fn make_private(file: &Path) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let is_shared = file.metadata().is_ok_and(|found| found.permissions().mode() & 0o077 != 0);
        if is_shared && let Err(error) = fs::set_permissions(file, PermissionsExt::from_mode(0o600))
        {
            tracing::warn!(
                "Other accounts can read {}, and that cannot be changed: {error}",
                file.display()
            );
        }
    }
    #[cfg(not(unix))]
    let _ = file;
}

/// Makes a new name in a folder survive a power cut. Windows has no such call.
pub fn sync_folder(folder: &Path) -> io::Result<()> {
    if cfg!(unix) { File::open(folder)?.sync_all() } else { Ok(()) }
}

pub fn remove_if_present(file: &Path) -> io::Result<()> {
    match fs::remove_file(file) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        removed => removed,
    }
}

/// Refuses a path at which no database can be written. It need not exist yet.
pub fn ensure_writable(database: &Path) -> Result<(), OpenFault> {
    match fs::metadata(database) {
        Ok(metadata) if metadata.is_dir() => Err(OpenFault::Folder),
        Ok(metadata) if metadata.permissions().readonly() => {
            Err(io::Error::from(io::ErrorKind::PermissionDenied).into())
        }
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error.into()),
        _ => Ok(()),
    }
}

/// Keeps every other dara from a database, until the file is closed or the process ends.
pub fn lock(database: &Path) -> Result<File, OpenFault> {
    let file = open_private(&beside(database, ".lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(OpenFault::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}
