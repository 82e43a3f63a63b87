//! The real `dara` program, with a real database file, against a stand-in for Discord.
#![cfg(unix)]

mod board;
mod database;
mod harness;
mod standin;
mod table;
mod tactics;

mod community;
mod damage;
mod delivery;
mod demo;
mod emoji;
mod games;
mod home;
mod hosting;
mod learning;
mod live;
mod load;
mod mishaps;
mod monitoring;
mod outages;
mod phones;
mod quirks;
mod refusals;
mod simulation;
mod starting;
mod study;
mod tournaments;
mod upgrade;
