//! The source keeps the shape that docs/architecture.md describes.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// Each module, and those beside `rules` that it may use.
const ALLOWED: [(&str, &str); 13] = [
    ("pairing", ""),
    ("rules", ""),
    ("engine", ""),
    ("render", ""),
    ("lab", "engine render"),
    ("model", "pairing"),
    ("store", "model"),
    ("club", "store engine model"),
    ("words", "model"),
    ("chat", "club render words model"),
    ("web", "club render words model"),
    ("discord", "chat"),
    ("demo", "chat"),
];

/// Each file under `src` without its tests, by its module path such as `club::games::turns`.
fn sources() -> BTreeMap<String, String> {
    fn files(folder: &Path) -> Vec<PathBuf> {
        let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
    }
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let read = |path: PathBuf| {
        let module = path.strip_prefix(&root).unwrap().with_extension("");
        let parts = Vec::from_iter(module.iter().map(|part| part.to_str().unwrap()));
        let is_test = parts.contains(&"tests") || parts.contains(&"properties");
        let text = std::fs::read_to_string(&path).unwrap().replace('\r', "");
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned();
        (!is_test).then(|| (parts.join("::"), code))
    };
    files(&root).into_iter().filter_map(read).collect()
}

/// The words that follow each `prefix`.
fn words_after<'a>(code: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    let is_end = |symbol: char| !symbol.is_alphanumeric() && symbol != '_';
    code.split(prefix).skip(1).filter_map(move |rest| rest.split(is_end).next())
}

#[test]
fn imports_point_one_way() {
    for (module, code) in sources() {
        let own = module.split("::").next().unwrap();
        let Some((_, allowed)) = ALLOWED.iter().find(|(name, _)| *name == own) else {
            assert!(["cli", "lib", "main", "build", "fuzzing"].contains(&own), "{own} is new");
            continue;
        };
        for used in words_after(&code, "crate::") {
            let is_allowed =
                [own, "rules"].into_iter().chain(allowed.split(' ')).any(|it| it == used);
            assert!(is_allowed && !used.is_empty(), "{module} uses {used}");
        }
        for (library, owner) in [("serenity::", "discord"), ("sqlx::", "store")] {
            assert!(own == owner || !code.contains(library), "{module} uses {library}");
        }
    }
}

#[test]
fn no_two_files_import_each_other() {
    let sources = sources();
    let imports = |module: &str, other: &str| {
        let sibling = module.rsplit_once("::").and_then(|(folder, _)| other.strip_prefix(folder));
        let paths = [Some(format!("crate::{other}::")), sibling.map(|it| format!("super{it}::"))];
        paths.iter().flatten().any(|path| sources[module].contains(path))
    };
    assert!(imports("club::schedule", "club::services"));
    for one in sources.keys() {
        for other in sources.keys().filter(|&other| other < one) {
            assert!(!(imports(one, other) && imports(other, one)), "{one} and {other}");
        }
    }
}

#[test]
fn no_type_name_is_defined_twice() {
    let mut defined = BTreeMap::<String, BTreeSet<String>>::new();
    for (module, code) in sources() {
        let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
        for line in lines.filter(|line| !line.starts_with("    type ")) {
            for name in
                ["struct ", "enum ", "trait ", "type "].iter().flat_map(|it| words_after(line, it))
            {
                defined.entry(name.to_owned()).or_default().insert(module.clone());
            }
        }
    }
    assert!(defined.contains_key("Card"));
    // By custom, a module with an error type has a `Result` of its own.
    defined.retain(|name, modules| {
        name.starts_with(char::is_uppercase) && name != "Result" && modules.len() > 1
    });
    assert_eq!(defined, BTreeMap::new());
}
