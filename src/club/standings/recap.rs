//! A week's news.

use super::tables::Standings;
use crate::club::error::{Result, skip_damaged};
use crate::model::*;

pub struct Recap {
    pub monday: Day,
    pub games: u32,
    pub players: u32,
    pub climb: Option<Climb>,
    pub upset: Option<Upset>,
    pub best_game: Option<HostedGame>,
}

impl Standings<'_> {
    /// Of the week that begins on `monday`, for readers in `channel`.
    pub async fn recap(&self, channel: &Channel, monday: Day) -> Result<Recap> {
        let server = channel.scope.server().ok_or(Refusal::ServersOnly)?;
        let (mut db, week) = (self.services.read().await?, monday.start()..(monday + 7).start());
        let (games, players) = db.count_play(server, &week).await?;
        let best_game = match db.best_game(server, &week, channel.id).await? {
            Some(id) => skip_damaged(db.game(id).await)?,
            None => None,
        };
        let climb = db.biggest_climb(server, &week).await?;
        let upset = db.biggest_upset(server, &week).await?;
        Ok(Recap { monday, games, players, climb, upset, best_game })
    }
}
