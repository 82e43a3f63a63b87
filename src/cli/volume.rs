//! In the container image, only a mounted volume outlives the container.

use std::fs;
use std::path::{Path, PathBuf};

/// The image sets this.
const IN_IMAGE: &str = "DARA_IN_CONTAINER";

#[derive(Debug, thiserror::Error)]
#[error(
    "{} is not a mounted volume, so every game would be lost with this container. Mount one at \
     /data, as with `-v dara:/data`, and keep the database there",
    .0.display()
)]
pub struct NoVolume(PathBuf);

/// Outside the image, this refuses nothing.
pub fn ensure_lasting(database: &Path) -> Result<(), NoVolume> {
    if std::env::var_os(IN_IMAGE).is_none_or(|value| value.is_empty()) {
        return Ok(());
    }
    let Ok(mounts) = fs::read("/proc/self/mounts") else { return Ok(()) };
    let folder = Path::new(".").join(database).with_file_name("");
    let folder = fs::canonicalize(&folder).unwrap_or(folder);
    if is_on_volume(&folder, &String::from_utf8_lossy(&mounts)) {
        Ok(())
    } else {
        Err(NoVolume(folder))
    }
}

/// `mounts` has a line for each: its source, its place and its type of file system.
fn is_on_volume(folder: &Path, mounts: &str) -> bool {
    let mounts = mounts.lines().filter_map(|line| {
        let mut fields = line.split(' ').skip(1);
        Some((fields.next()?.replace("\\040", " "), fields.next()?))
    });
    let nearest =
        mounts.filter(|(place, _)| folder.starts_with(place)).max_by_key(|(place, _)| place.len());
    nearest.is_some_and(|(place, kind)| place != "/" && !["tmpfs", "ramfs"].contains(&kind))
}

#[test]
fn a_volume_is_a_mount_that_is_neither_the_root_nor_in_memory() {
    let root = "overlay / overlay rw 0 0\nproc /proc proc rw 0 0\n";
    for (mount, folder, is_lasting) in [
        ("", "/data", false),
        ("/dev/sda1 /data ext4 rw 0 0", "/data", true),
        ("/dev/sda1 /data ext4 rw 0 0", "/data/club", true),
        ("/dev/sda1 /data ext4 rw 0 0", "/database", false),
        ("/dev/sda1 /data/backups ext4 rw 0 0", "/data", false),
        ("/dev/sda1 /my\\040data ext4 rw 0 0", "/my data", true),
        ("tmpfs /data tmpfs rw 0 0", "/data", false),
    ] {
        assert_eq!(
            is_on_volume(Path::new(folder), &format!("{root}{mount}")),
            is_lasting,
            "{mount}"
        );
    }
}
