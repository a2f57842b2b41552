//! Writing a file whole or not at all.

use std::{
    fs,
    io::{self, BufWriter, ErrorKind, Write},
    path::{Path, PathBuf},
};

use tempfile::{Builder, NamedTempFile};

/// A file that takes the place of another only when it is complete. Dropped, it leaves no trace.
pub struct Draft {
    file: NamedTempFile,
    destination: PathBuf,
}

impl Draft {
    pub fn new(path: &Path) -> io::Result<Self> {
        // Renaming onto a link would replace the link, not the file that it leads to.
        let destination = fs::canonicalize(path).unwrap_or_else(|_| path.into());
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

    pub fn finish(self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        let mut out = BufWriter::with_capacity(1 << 16, self.file.as_file());
        write(&mut out)?;
        out.into_inner()?.sync_all()?;
        self.file.persist(&self.destination)?;
        Ok(())
    }
}
