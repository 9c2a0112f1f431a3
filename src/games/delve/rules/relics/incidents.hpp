// The events in dead ends. Each has two answers, of which the hero may give one, or walk away.
#pragma once

#include "games/delve/rules/events.hpp"

namespace clew::delve {

constexpr int32_t answers_an_incident = 2;

/// What an answer changes. A figure below zero is a price.
struct Deal {
  /// In percent of full health.
  int32_t health = 0;
  int32_t gold = 0;
  int32_t candle = 0;
  int32_t potions = 0;
  int32_t rations = 0;
  int32_t experience = 0;
  /// As a level gives it.
  std::optional<Reward> reward;
  /// A Rare item or better.
  bool item = false;
  bool map = false;
  bool takes_oldest_relic = false;
  bool offers_relics = false;
};

/// Gold and experience grow with the labyrinth.
Deal deal_of(Incident incident, int32_t answer, int32_t level);
/// No price can kill, or put out the candle.
bool can_pay(const Config& config, const State& state, const Deal& deal);
/// To the event where the hero stands.
void give_answer(const Config& config, State& state, int32_t answer, Events& events);

/// Puts events in place of the caches, and of all shrines but one.
void place_incidents(Seed seed, int32_t level, Labyrinth& labyrinth);

}  // namespace clew::delve
