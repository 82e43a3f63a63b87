use proptest::prelude::*;

use super::*;

const SECRET: &str = "MTIz.s3cr3t.abc_DEF-ghi";

fn parse(file: &str) -> Result<Settings, String> {
    Settings::parse(file, |_| None).map_err(|error| error.to_string())
}

#[test]
fn the_example_file_gives_the_defaults() {
    assert_eq!(parse(include_str!("../../../.env.example")), parse(""));
    let defaults = parse("").unwrap();
    assert_eq!((defaults.token, defaults.database), (None, "dara.db".into()));
}

#[test]
fn every_way_of_writing_a_line_means_the_same() {
    for line in [
        "DISCORD_TOKEN=@",
        "  DISCORD_TOKEN = @\t",
        "export DISCORD_TOKEN=@",
        "discord_token=@",
        "DISCORD_TOKEN=\"@\"",
        "DISCORD_TOKEN = ' @ ' # it's mine",
        "DISCORD_TOKEN=“@”",
        "DISCORD_TOKEN=@ # the \"test\" bot",
        "DISCORD_TOKEN=Bot @",
        "DISCORD_TOKEN=\"bot  @\"",
        "DISCORD_TOKEN=\nDISCORD_TOKEN=@\nDISCORD_TOKEN= # none",
        "DISCORD_TOKEN=@\nDISCORD_TOKEN='@'",
        "# a comment\n\nOTHER=x\nDISCORD_TOKEN=@\nDARA_THREADS=\nDATABASE_URL=''\nDISCORD_API_URL=#",
    ] {
        let expected = Settings { token: values::token(SECRET).ok(), ..parse("").unwrap() };
        assert_eq!(parse(&line.replace('@', SECRET)), Ok(expected), "{line}");
    }
    assert_eq!(values::token(SECRET).unwrap().expose(), SECRET);
}

#[test]
fn the_database_is_a_url_or_a_path() {
    for (text, path) in [
        ("sqlite://dara.db", "dara.db"),
        ("sqlite:data/dara.db?mode=rwc", "data/dara.db"),
        ("sqlite:///srv/my%20games/dara.db", "/srv/my games/dara.db"),
        ("sqlite://my games/dara.db", "my games/dara.db"),
        ("/srv/my games/100%25#1.db # ours", "/srv/my games/100%25#1.db"),
        ("Amina's games.db", "Amina's games.db"),
        (r#""C:\new games\dara.db""#, r"C:\new games\dara.db"),
    ] {
        assert_eq!(parse(&format!("DATABASE_URL={text}")).unwrap().database, Path::new(path));
    }
}

#[test]
fn the_environment_wins_unless_it_is_empty() {
    let file = "DARA_THREADS=3\nDATABASE_URL=file.db\nDARA_METRICS_ADDR=nonsense";
    let settings = Settings::parse(file, |name| match name {
        THREADS => Some("\"7\"".into()),
        API_URL => Some("http://127.0.0.1:3000/".into()),
        METRICS_ADDR => Some("localhost:9100\r".into()),
        _ => Some(String::new()),
    });
    let expected = Settings {
        token: None,
        database: "file.db".into(),
        api_url: Some("http://127.0.0.1:3000".into()),
        threads: NonZeroUsize::new(7).unwrap(),
        metrics_addr: Some(([127, 0, 0, 1], 9100).into()),
        seed: None,
    };
    assert_eq!(settings.unwrap(), expected);
}

#[test]
fn what_is_ambiguous_names_its_line_and_hides_the_token() {
    for (line, says) in [
        ("@", "write NAME=value"),
        ("@==", "write NAME=value"),
        ("DISCORD_TOKEN: @", "write NAME=value"),
        ("DISCORD_TOKEN=\"@", "closing quote is missing"),
        ("DISCORD_TOKEN='@' x", "only a # comment"),
        ("DISCORD_TOKEN=@ @", "DISCORD_TOKEN holds a space"),
        ("DISCORD_TOKEN=<@>", "DISCORD_TOKEN holds a space or a sign"),
        ("DARA_TOKEN=@", "no such setting"),
        ("DARA_THREADS=@", "from 1 to 1024"),
        ("DARA_THREADS=0", "from 1 to 1024"),
        ("DARA_METRICS_ADDR=9100", "an IP address and a port"),
        ("DISCORD_API_URL=127.0.0.1:3000", "an origin"),
        ("DISCORD_API_URL=http://127.0.0.1:3000/api/v10", "an origin"),
        ("DATABASE_URL=postgres://dara:@", "must be a SQLite file"),
        ("DATABASE_URL=sqlite::memory:", "must name a file"),
        ("DATABASE_URL=sqlite://dara.db?mode=ro", "takes no ?options"),
        ("DATABASE_URL=~/dara.db", "not expanded"),
        ("DATABASE_URL=caf\u{fffd}.db", "UTF-8"),
    ] {
        let error = parse(&format!("# ours\n{}", line.replace('@', SECRET))).unwrap_err();
        assert!(error.starts_with("line 2 of .env: ") && error.contains(says), "{line}: {error}");
        assert!(!error.contains("s3cr3t"), "{error}");
    }
}

#[test]
fn every_problem_is_listed() {
    assert_eq!(
        parse("DISCORD_TOKEN=one\nDISCORD_TOKEN=two\nDARA_THREADS=many").unwrap_err(),
        "line 2 of .env: DISCORD_TOKEN has another value on line 1 of .env; remove one of the two\n\
         line 3 of .env: DARA_THREADS must be a whole number from 1 to 1024"
    );
    assert!(parse(&"?\n".repeat(500)).unwrap_err().ends_with("\nand 490 more"));
}

proptest! {
    #![proptest_config(crate::seeded(256))]

    #[test]
    fn no_file_causes_a_panic_or_shows_the_token(
        before in "(export |DISCORD_TOKEN|DARA_THREADS|DARA_|Bot |[=#'\"“” \n]|\\PC){0,6}",
        after in "(DISCORD_TOKEN=|[=#'\"“” \n]|\\PC){0,6}",
    ) {
        let outcome = parse(&format!("{before}{SECRET}{after}"));
        let shown = format!("{outcome:?}");
        prop_assert!(!shown.to_lowercase().contains("s3cr3t"), "{shown}");
    }
}
