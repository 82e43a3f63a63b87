// The page as a whole: who is looking, at which channel.

import { Client, loadServer } from "./api.js";
import { Composer } from "./composer.js";
import { byId, element } from "./dom.js";
import { Feed } from "./feed.js";
import { holdDuring, isHeld } from "./hold.js";
import { memberCommands, offerLanguages, say } from "./language.js";
import { refreshTimestamps } from "./markdown.js";
import { avatar } from "./message.js";

/** @import { Member, Post } from "./api.js" */

const server = await loadServer();
const feed = new Feed();
const composer = new Composer((text) => client.complete(currentChannel().id, text), send);
const notice = byId("notice", HTMLElement);
const offline = byId("offline", HTMLElement);

let client = new Client(
  server.members.find(({ name }) => name === sessionStorage.getItem("member")) ?? server.members[0],
);
let stopWatching = () => {};
/** @type {Post[]} */
let posts = [];
/** When each member last looked, so that a later mention can be marked on their name. */
const lastLooked = new Map(server.members.map(({ id }) => [id, Date.now()]));

/** The server's channels, each followed by its threads. */
function channels() {
  return server.channels.flatMap((channel) => [
    { ...channel, isThread: false },
    ...posts.flatMap(({ id, thread, channel: parent }) =>
      thread !== null && parent === channel.id ? [{ id, name: thread, isThread: true }] : [],
    ),
  ]);
}

/** The address ends in `#channel` or `#channel/message`. */
function currentChannel() {
  const id = parseInt(location.hash.slice(1));
  return (
    channels().find((channel) => channel.id === id) ?? { ...server.channels[0], isThread: false }
  );
}

/** @type {import("./markdown.js").Names} */
const names = {
  member: (id) => [server.bot, ...server.members].find((member) => member.id === id)?.name,
  channel: (id) => channels().find((channel) => channel.id === id)?.name,
  beginCommand: (command) => composer.write(`${command} `),
  openMenu,
};

/**
 * The commands that Discord lists under Apps, on a member's own menu.
 * @param {number} member
 */
function openMenu(member) {
  const menu = byId("menu", HTMLDialogElement);
  const commands = memberCommands().map(([name, label]) => {
    const onclick = () => follow(client.useOnMember(currentChannel().id, name, member));
    return element("button", { onclick }, label);
  });
  menu.replaceChildren(element("h2", {}, names.member(member) ?? ""), ...commands);
  menu.onclick = () => menu.close();
  menu.showModal();
}

/**
 * Goes to the message that an action makes, or says why it was refused.
 * @param {Promise<number>} action
 */
async function follow(action) {
  const newest = posts.at(-1)?.id ?? 0;
  notice.textContent = "";
  try {
    if ((await holdDuring(action)) > newest) feed.goToEnd();
    return true;
  } catch (error) {
    notice.textContent = error instanceof Error ? error.message : String(error);
    return false;
  }
}

/**
 * @param {string} text
 * @param {File} [file]
 */
function send(text, file) {
  const channel = currentChannel().id;
  return follow(file ? client.upload(channel, text, file) : client.send(channel, text));
}

function show() {
  const current = currentChannel();
  const title = byId("channel-name", HTMLElement);
  title.textContent = current.name;
  title.className = current.isThread ? "thread" : "channel";
  byId("welcome", HTMLElement).hidden = current.id !== server.channels[0].id;
  showChannels(current.id);
  const here = posts.filter((post) => post.channel === current.id);
  feed.show(here, { client, names, botName: server.bot.name, follow });
  for (const [id, since] of lastLooked) {
    const mentioned =
      id !== client.member.id &&
      posts.some((post) => post.id > since && post.content.pings.includes(id));
    byId(`member-${id}`, HTMLElement).classList.toggle("mentioned", mentioned);
  }
}

/** @param {number} current */
function showChannels(current) {
  const list = byId("channels", HTMLElement);
  const isListed = (/** @type {{ id: number }} */ { id }) =>
    id === current || !posts.some((post) => post.id === id && post.archived);
  const links = channels()
    .filter(isListed)
    .map(({ id, name, isThread }) =>
      element(
        "a",
        {
          href: `#${id}`,
          className: isThread ? "thread" : "channel",
          ariaCurrent: id === current ? "page" : null,
        },
        name,
      ),
    );
  // Replacing links that are unchanged would take the keyboard's focus from them.
  if (links.length === list.children.length) {
    links.forEach(
      (link, index) =>
        link.isEqualNode(list.children[index] ?? null) || list.children[index]?.replaceWith(link),
    );
  } else {
    list.replaceChildren(...links);
  }
}

/** @param {Member} member */
function become(member) {
  lastLooked.set(client.member.id, Date.now());
  sessionStorage.setItem("member", member.name);
  stopWatching();
  client = new Client(member);
  posts = posts.filter(({ author }) => !(author.kind === "answer" && author.private));
  show();
  stopWatching = client.watch(
    (seen) => {
      posts = seen;
      offline.hidden = true;
      if (notice.textContent === say("page-not-running")) notice.textContent = "";
      show();
    },
    () => (offline.hidden = false),
  );
}

/** @param {Member} member */
function memberSwitch(member) {
  const radio = element("input", {
    type: "radio",
    name: "member",
    checked: member === client.member,
    onchange: () => become(member),
  });
  const mark = element("span", { className: "mark", role: "img" });
  mark.dataset["ariaLabel"] = "page-mentioned";
  const parts = [radio, avatar(member.id, member.name), member.name, mark];
  const label = element("label", { id: `member-${member.id}` }, ...parts);
  label.oncontextmenu = (event) => {
    event.preventDefault();
    openMenu(member.id);
  };
  if (member.moderator) label.dataset["title"] = "page-moderator";
  return label;
}

function goToAddress() {
  show();
  // On a phone, this link is all that names the channel, and the list scrolls sideways.
  document.querySelector("nav [aria-current]")?.scrollIntoView({ block: "nearest" });
  const [channel, message] = location.hash.split("/");
  if (message === undefined) return feed.goToEnd();
  if (!feed.jumpTo(Number(message))) notice.textContent = say("page-message-gone");
  // So that the same link can be followed again.
  history.replaceState(null, "", channel);
}

byId("members", HTMLElement).append(...server.members.map(memberSwitch));
for (const start of byId("starts", HTMLElement).querySelectorAll("button")) {
  start.onclick = async () => {
    if (isHeld()) return;
    const friend = server.members.find((member) => member !== client.member) ?? server.bot;
    for (const line of start.dataset["line"]?.split(";") ?? []) {
      await send(
        line.replace("{friend}", friend.name).replace("{cup}", say("page-tournament-name")),
      );
    }
  };
}
offerLanguages(byId("language", HTMLSelectElement), () => {
  notice.textContent = "";
  show();
});
addEventListener("hashchange", goToAddress);
// On a phone, Discord's relative times stand still.
if (!matchMedia("(pointer: coarse)").matches) setInterval(refreshTimestamps, 1000);
become(client.member);
