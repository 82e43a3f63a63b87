//! The commands that draw to a file.

use std::fs;
use std::path::{Path, PathBuf};

use clap::Subcommand;

use super::process::Finished;
use super::text_file;
use crate::render::{self, Image, Motion, Scene, Theme};
use crate::rules::Position;

#[derive(Subcommand)]
pub enum PictureCommand {
    /// Draw a position as a PNG
    Render {
        /// A position, such as "dara ...../...../..w../...../...../..... b 11 12 0"
        position: Position,
        /// The file to write
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
    },
    /// Draw a game record as an animated GIF
    Replay {
        /// A game record, such as `/dara export` attaches
        record: PathBuf,
        /// The file to write
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
    },
}

impl PictureCommand {
    pub fn run(self) -> Finished {
        match self {
            Self::Render { position, output } => save(
                &render::board(&Scene::new(position), Theme::default(), Motion::Still)?,
                &output,
            ),
            Self::Replay { record, output } => {
                if is_same_file(&record, &output) {
                    let output = output.display();
                    return Err(format!("{output} is the record itself; name another file").into());
                }
                let record = text_file::read_record(&record)?;
                save(&render::replay(record.game(), record.result(), Theme::default())?, &output)
            }
        }
    }
}

fn save(image: &Image, path: &Path) -> Finished {
    fs::write(path, &image.bytes)
        .map_err(|cause| format!("{}: it cannot be written: {cause}", path.display()).into())
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    matches!((one.canonicalize(), other.canonicalize()), (Ok(one), Ok(other)) if one == other)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{GameResult, Record, Setup, Side};

    const RESIGNED: &str = "[Result \"0-1\"]\n\n1. c3 c4 2. b3\n";

    #[test]
    fn render_writes_the_board_that_the_bot_shows() {
        let folder = tempfile::tempdir().unwrap();
        let (position, output) = (Setup::default().start(), folder.path().join("board.png"));
        PictureCommand::Render { position, output: output.clone() }.run().unwrap();
        let shown = render::board(&Scene::new(position), Theme::default(), Motion::Pulsing);
        assert_eq!(fs::read(output).unwrap(), shown.unwrap().bytes);

        let output = folder.path().join("missing/board.png");
        let error = PictureCommand::Render { position, output }.run().unwrap_err().to_string();
        assert!(error.contains("board.png: it cannot be written"), "{error}");
    }

    #[test]
    fn replay_shows_the_recorded_result_and_spares_the_record() {
        let folder = tempfile::tempdir().unwrap();
        let (record, output) = (folder.path().join("game.txt"), folder.path().join("game.gif"));
        fs::write(&record, RESIGNED).unwrap();
        PictureCommand::Replay { record: record.clone(), output: output.clone() }.run().unwrap();
        let game = RESIGNED.parse::<Record>().unwrap().game().clone();
        let shown = render::replay(&game, Some(GameResult::Win(Side::Black)), Theme::default());
        assert_eq!(fs::read(output).unwrap(), shown.unwrap().bytes);

        let output = folder.path().join("./game.txt");
        assert!(PictureCommand::Replay { record: record.clone(), output }.run().is_err());
        assert_eq!(fs::read_to_string(record).unwrap(), RESIGNED);
    }
}
