//! Lists the language files and the migrations, so that adding one takes no change to the code.

use std::path::PathBuf;
use std::{env, error, fs};

fn main() -> Result<(), Box<dyn error::Error>> {
    list("assets/locales", ".ftl", "locales.rs")?;
    list("migrations", ".sql", "migrations.rs")
}

/// Writes an array of each file's name, without the extension, and its text.
fn list(folder: &str, extension: &str, output: &str) -> Result<(), Box<dyn error::Error>> {
    println!("cargo::rerun-if-changed={folder}");
    let mut entries = Vec::new();
    for file in fs::read_dir(folder)? {
        if let Some(name) = file?.file_name().to_string_lossy().strip_suffix(extension) {
            let path = format!("/{folder}/{name}{extension}");
            let text = format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))");
            entries.push(format!("({name:?}, {text})"));
        }
    }
    entries.sort();
    let output = PathBuf::from(env::var("OUT_DIR")?).join(output);
    Ok(fs::write(output, format!("&[{}]", entries.join(", ")))?)
}
