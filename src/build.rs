//! Lists the language files, so that adding a language takes no change to the code.

use std::path::PathBuf;
use std::{env, error, fs};

fn main() -> Result<(), Box<dyn error::Error>> {
    println!("cargo::rerun-if-changed=assets/locales");
    println!("cargo::rerun-if-changed=migrations");
    let mut entries = Vec::new();
    for file in fs::read_dir("assets/locales")? {
        if let Some(locale) = file?.file_name().to_string_lossy().strip_suffix(".ftl") {
            let path = format!("/assets/locales/{locale}.ftl");
            let source = format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))");
            entries.push(format!("({locale:?}, {source})"));
        }
    }
    entries.sort();
    let list = PathBuf::from(env::var("OUT_DIR")?).join("locales.rs");
    Ok(fs::write(list, format!("&[{}]", entries.join(", ")))?)
}
