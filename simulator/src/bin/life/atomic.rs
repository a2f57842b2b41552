//! Writing a file whole or not at all.

use std::{
    fs,
    io::{self, BufWriter, ErrorKind, Write},
    path::{Path, PathBuf},
};

use tempfile::{Builder, NamedTempFile};

/// The number of symbolic links that Linux follows before it gives up.
const MAX_LINKS: usize = 40;

/// The number of an input or output error on Linux and macOS, for which Rust has no kind.
const EIO: i32 = 5;

/// A file that takes the place of another only when it is complete. Dropped, it leaves no trace.
pub struct AtomicFile {
    file: NamedTempFile,
    destination: PathBuf,
}

impl AtomicFile {
    pub fn new(path: &Path) -> io::Result<Self> {
        let destination = through_links(path)?;
        let folder = destination.parent().unwrap_or(Path::new("."));
        // Made the usual way, it has the usual permissions and not those of a private file.
        let file =
            Builder::new().prefix(".life-").make_in(folder, |path| fs::File::create_new(path))?;
        if let Ok(old) = fs::metadata(&destination) {
            if !old.is_file() {
                return Err(io::Error::other("it is not a plain file"));
            } else if old.permissions().readonly() {
                return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
            }
            // Some file systems have no permissions to copy.
            let _ = file.as_file().set_permissions(old.permissions());
        }
        Ok(Self { file, destination })
    }

    /// Writes the contents through to the disk, and returns their length in bytes.
    pub fn write(
        &self,
        contents: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<u64> {
        let mut out = BufWriter::with_capacity(1 << 16, self.file.as_file());
        contents(&mut out)?;
        let file = out.into_inner()?;
        file.sync_all().or_else(|error| if means_loss(&error) { Err(error) } else { Ok(()) })?;
        Ok(file.metadata()?.len())
    }

    /// Puts the file in the place of any old one.
    pub fn commit(self) -> io::Result<()> {
        self.file.persist(&self.destination)?;
        Ok(())
    }
}

/// Where `path` leads, even if nothing is there yet. Renaming onto a link would replace the link.
fn through_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..=MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its links lead in a circle"))
}

/// Whether a failure to sync says that bytes were lost. Some file systems just cannot sync.
fn means_loss(error: &io::Error) -> bool {
    use ErrorKind::{QuotaExceeded, StaleNetworkFileHandle, StorageFull};
    matches!(error.kind(), StorageFull | QuotaExceeded | StaleNetworkFileHandle)
        || error.raw_os_error() == Some(EIO)
}

#[test]
#[cfg(unix)]
fn a_share_that_cannot_sync_is_no_loss_but_a_full_disk_is() {
    let (unsupported_on_macos, invalid, no_space) = (45, 22, 28);
    let errors = [unsupported_on_macos, invalid, no_space, EIO].map(io::Error::from_raw_os_error);
    assert_eq!(errors.each_ref().map(means_loss), [false, false, true, true]);
}
