//! Lists the language files, so that adding one takes no change to the code.

use std::path::PathBuf;
use std::{env, error, fs};

const LOCALES: &str = "assets/locales";

/// Writes an array of each file's name, without the extension, and its text.
fn main() -> Result<(), Box<dyn error::Error>> {
    // `sqlx::migrate!` cannot notice a new file by itself.
    println!("cargo::rerun-if-changed=migrations");
    println!("cargo::rerun-if-changed={LOCALES}");
    let mut entries = Vec::new();
    for file in fs::read_dir(LOCALES)? {
        if let Some(name) = file?.file_name().to_string_lossy().strip_suffix(".ftl") {
            let path = format!("/{LOCALES}/{name}.ftl");
            let text = format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))");
            entries.push(format!("({name:?}, {text})"));
        }
    }
    entries.sort();
    let output = PathBuf::from(env::var("OUT_DIR")?).join("locales.rs");
    Ok(fs::write(output, format!("&[{}]", entries.join(", ")))?)
}
