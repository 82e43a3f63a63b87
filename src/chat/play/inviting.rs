//! Challenging without a command: choosing a member, and then whether to play now or over days.

use super::challenges::{challenge, challenge_member};
use crate::chat::context::{Answer, Context, Placement};
use crate::chat::input::Control;
use crate::chat::protocol::{Button, Row, Style};
use crate::chat::text::{mention, say};
use crate::chat::view::View;
use crate::club::{GameOptions, Result};
use crate::model::{GamePace, User, UserId, UserKind};

pub fn ask_whom(cx: &Context) -> Answer {
    let mut view = View::from(say!(cx.private_text, "invite-whom"));
    let placeholder = say!(cx.private_text, "pick-member");
    view.message.rows.push(Row::MemberSelect { id: Control::PickFriend.to_string(), placeholder });
    Placement::Private.of(view)
}

/// Where there is no clock to choose, the challenge is made at once.
pub async fn ask_pace(cx: &Context, member: User, placement: Placement) -> Result<Answer> {
    if member.kind != UserKind::Person
        || member.id == cx.caller.user
        || cx.caller.scope.server().is_none()
    {
        let answer = challenge(cx, Some(member), &GameOptions::default()).await?;
        return Ok(Answer { closes_menu: true, ..answer });
    }
    let (text, of_server) = (cx.private_text, cx.settings().await?.clock);
    let paces = [GamePace::Now, GamePace::Days];
    let [now, days] = paces.map(|pace| text.clock(pace.clock(of_server)));
    let button = |pace| {
        let label =
            say!(text, if pace == GamePace::Now { "button-now" } else { "button-over-days" });
        Button::new(&Control::Invite { member: member.id, pace }, label).styled(Style::Primary)
    };
    let question = say!(text, "invite-pace", member = mention(member.id), now, days);
    Ok(placement.of(View::from(question).with_buttons(paces.map(button))))
}

pub async fn invite(cx: &Context, member: UserId, pace: GamePace) -> Result<Answer> {
    Ok(Answer { closes_menu: true, ..challenge_member(cx, member, Some(pace)).await? })
}
