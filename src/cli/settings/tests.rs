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
        ("sqlite:///C:/games/dara.db", "C:/games/dara.db"),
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
        backups: Some("backups".into()),
        api_url: Some("http://127.0.0.1:3000".into()),
        threads: NonZeroUsize::new(7).unwrap(),
        metrics_addr: Some(([127, 0, 0, 1], 9100).into()),
        web_addr: None,
        web_url: None,
        seed: None,
    };
    assert_eq!(settings.unwrap(), expected);
}

#[test]
fn what_is_ambiguous_names_its_line_and_hides_the_token() {
    for (line, says) in [
        ("@", "write DISCORD_TOKEN="),
        ("Bot @", "without its name"),
        ("DISCORD_TOKEN: @", "write NAME=value"),
        ("DISCORD_TOKEN @", "meant to set DISCORD_TOKEN"),
        ("DISCORD_TOKEN", "meant to set DISCORD_TOKEN"),
        ("discord_token:@==", "meant to set DISCORD_TOKEN"),
        ("DISCORD_TOKEN+=@", "meant to set DISCORD_TOKEN"),
        ("export DISCORD_TOKEN @", "meant to set DISCORD_TOKEN"),
        ("set DISCORD_TOKEN=@", "meant to set DISCORD_TOKEN"),
        ("declare -x DISCORD_TOKEN=@", "meant to set DISCORD_TOKEN"),
        ("$env:DISCORD_TOKEN = '@'", "meant to set DISCORD_TOKEN"),
        ("- DISCORD_TOKEN=@", "meant to set DISCORD_TOKEN"),
        ("\"DISCORD_TOKEN\": \"@\",", "meant to set DISCORD_TOKEN"),
        ("\u{200b}DISCORD_TOKEN=@", "meant to set DISCORD_TOKEN"),
        ("DATABASE_URL: games.db", "meant to set DATABASE_URL"),
        ("DARA_THREAD: 2", "no such setting"),
        ("DISCORD_TOKEN=\"@", "closing quote is missing"),
        ("DISCORD_TOKEN='@' x", "only a # comment"),
        ("DISCORD_TOKEN=@ @", "DISCORD_TOKEN holds a space"),
        ("DISCORD_TOKEN=<@>", "DISCORD_TOKEN holds a space or a sign"),
        ("DARA_TOKEN=@", "no such setting"),
        ("DARA_THREADS=@", "from 1 to 1024"),
        ("DARA_BACKUPS=false", "or the word off"),
        ("DARA_BACKUPS=~/copies", "not expanded"),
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

/// Other programs' entries. `@` stands where a setting of ours is part of their value.
const FOREIGN: &[&str] = &[
    "backup-folder=/srv/copies",
    "größe=5\n1st=x\nmy name = Amina\n=x\n?",
    "VERBOSE\nshop.mail.port\n[shop]\nport: 2525\nsource ./other.env",
    "database.url=jdbc:h2:shop\ndiscord-token=x\ndara.port=1\nDISCORD_TOKEN.old=x\nDISCORD_TOKEN_2=x",
    "; @\n// @\n# it's \"old: @",
    "export DISCORD_TOKEN\nSHOP_URL=$DATABASE_URL",
    "OWNER=Amina's\nSIZE=5\"\nPASSWORD=(a{b`c\nSHIFT=1<<BITS",
    "A=\"x\" y\nB='it'\\''s'\nC='it's'\nD=\"a \\\"b\\\"\" # 5\" wide\nE=\"\"\nF=`date` x",
    "DIR=\"C:\\games\\\"",
    "DIR='C:\\games\\' # theirs",
    "NOTE=\"@\"",
    "NOTE=\"one\n@\"",
    "NOTE=\"one\n@\ntwo\" # theirs",
    "export shop.note = 'one\n@\n'",
    "NOTE=“one\n@\ntwo”",
    "NOTE=\"say \\\"hi\\\" and\n@\nand \\\"\n@\n\"",
    "KEY=\"-----BEGIN KEY-----\nMIIB+/x\nAbc=\n-----END KEY-----\"",
    "NOTE=\"say \\\"\n@\nbye\"",
    "KEY=-----BEGIN KEY-----\nMIIB+/x\nAb==\n-----END KEY-----",
    "JSON={\"DISCORD_TOKEN\": \"inner\"}",
];
const OURS: &str = "DISCORD_TOKEN=\"real\"\nDATABASE_URL='games.db'\n";

#[test]
fn other_programs_lines_change_nothing() {
    let ours = parse(OURS).unwrap();
    let foreign = || FOREIGN.iter().map(|entry| entry.replace('@', "DISCORD_TOKEN=inner"));
    for one in foreign() {
        assert_eq!(parse(&one), parse(""), "{one}");
        for other in foreign() {
            for file in [format!("{one}\n{OURS}{other}"), format!("{one}\n{other}\n{OURS}")] {
                assert_eq!(parse(&file).as_ref(), Ok(&ours), "{file}");
            }
        }
    }
}

#[test]
fn a_stray_quote_is_named_only_if_it_may_cover_our_line() {
    for (stray, below) in [
        ("A=\"oops", ""),
        ("A=“oops", ""),
        ("A=\"oops", "B=\"fine\""),
        ("A=\"oops", "B=\"one\ntwo\""),
        ("A='oops", "B=don't\nC=the members' room"),
    ] {
        assert_eq!(
            parse(&format!("\n{stray}\nDISCORD_TOKEN={SECRET}\n{below}")).unwrap_err(),
            "line 2 of .env: a quote opens here and is not clearly closed; close it, or move line 3 above it",
            "{stray} {below}"
        );
        assert_eq!(parse(&format!("{OURS}{stray}\n{below}")), parse(OURS), "{stray} {below}");
    }
}

#[test]
fn backups_lie_beside_the_database_unless_they_are_moved_or_off() {
    for (file, folder) in [
        ("DATABASE_URL=/srv/club/dara.db", Some("/srv/club/backups")),
        ("DATABASE_URL=/srv/club/dara.db\nDARA_BACKUPS=D:\\copies", Some("D:\\copies")),
        ("DARA_BACKUPS=Off", None),
    ] {
        assert_eq!(parse(file).unwrap().backups, folder.map(PathBuf::from));
    }
}

#[test]
fn a_token_is_read_as_people_paste_it() {
    for text in [
        "@",
        " @\r\n",
        "Bot @",
        "\"@\"",
        "`@`",
        "||@||",
        "\u{200b}“@”\u{a0}",
        "export DISCORD_TOKEN='Bot @'",
    ] {
        assert_eq!(
            BotToken::pasted(&text.replace('@', SECRET)).unwrap().expose(),
            SECRET,
            "{text}"
        );
    }
    for text in ["", "DISCORD_TOKEN=", "my token", "••••"] {
        assert!(BotToken::pasted(text).is_err(), "{text}");
    }
}

#[test]
fn a_long_file_of_unfinished_values_is_read() {
    for line in ["A=\"x\n", "A=\"\n", "A=“\n", "A=\"\\\"\n", "A=`\n", "A<<END\n", "set "] {
        let file = format!("{OURS}{}", line.repeat(50_000));
        assert_eq!(parse(&file), parse(OURS), "{line}");
    }
}

#[test]
fn every_problem_is_listed() {
    assert_eq!(
        parse("DISCORD_TOKEN=one\nDISCORD_TOKEN=two\nDARA_THREADS=many").unwrap_err(),
        "line 2 of .env: DISCORD_TOKEN has another value on line 1 of .env; remove one of the two\n\
         line 3 of .env: DARA_THREADS must be a whole number from 1 to 1024"
    );
    assert!(parse(&"DARA_X=\n".repeat(500)).unwrap_err().ends_with("\nand 490 more"));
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
