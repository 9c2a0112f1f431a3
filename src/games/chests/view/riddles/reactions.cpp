#include "games/chests/view/riddles/reactions.hpp"

#include "core/overloaded.hpp"
#include "games/chests/rules/opening.hpp"
#include "games/chests/rules/riddles/hazards.hpp"
#include "games/chests/rules/riddles/torch.hpp"
#include "games/chests/view/soundscape.hpp"

namespace clew::chests {
namespace {

constexpr float lesson_seconds = 8;
/// When the level's banner has gone.
constexpr Ticks lesson_time = seconds(3);
/// Each doubling chimes so much higher.
constexpr float doubling_pitch = 0.12F;
/// A bell is half as loud at so many steps.
constexpr float bell_carries = 8;

void sound_clue(audio::Mixer& mixer, const Clue& clue) {
  if (clue.kind == ClueKind::bell)
    mixer.play("clue_bell", {.gain = bell_carries / (bell_carries + static_cast<float>(clue.least))});
  else
    mixer.play(clue.kind == ClueKind::moth ? "moth" : clue.kind == ClueKind::draught ? "draught" : "scroll");
}

bool is_low(const Config& config, const Riddles& riddles) {
  return riddles.oil / burn_rate(config, riddles, riddles.search.doublings) <= seconds(low_oil);
}

}  // namespace

void Reactions::tell(const std::string& key, Colour colour, int32_t seconds) const {
  hud.note({stage.text(key), stage.text(key + "_note", {{"seconds", seconds}}), colour});
}

void Reactions::announce(const Event& event) const {
  audio::Mixer& mixer = stage.mixer;
  std::visit(Overloaded{[&](const ClueRead& read) { sound_clue(mixer, read.clue); },
                        [&](const OilFound& /*found*/) { mixer.play("oil"); },
                        [&](const GoldFound& /*found*/) { mixer.play("coins"); },
                        [&](const HoardDoubled& doubled) {
                          mixer.play("doubled", {.pitch = 1 + doubling_pitch * static_cast<float>(doubled.doublings)});
                        },
                        [&](const PrizeFound& /*found*/) { mixer.play("prize"); },
                        [&](const Chalked& /*chalked*/) {
                          mixer.play("chalk");
                          prompts.retire("chests.prompts.chalk");
                        },
                        [&](const Knocked& knocked) {
                          const auto was = static_cast<Id>(knocked.was);
                          mixer.play(was == Id::opened ? "knock_hollow" : "knock");
                          tell(std::string("chests.knocks.").append(name_of(was)),
                               was == Id::opened ? palette->danger : palette->bone);
                          prompts.retire("chests.prompts.knock");
                        },
                        [&](const BellTolled& /*tolled*/) {
                          mixer.play("toll");
                          impact.shake(0.3F, 0.6F);
                          prompts.warn("chests.prompts.toll", INT32_MAX, 2);
                        },
                        [&](const WardenMet& met) {
                          const bool gave = met.seconds > 0;
                          mixer.play(gave ? "oil" : "warden");
                          tell(gave ? "chests.news.warden_gave" : "chests.news.warden_took",
                               gave ? palette->torch : palette->danger, std::abs(met.seconds));
                          if (gave) return;
                          impact.shake(1);
                          impact.flash(faded(palette->danger, 0.3F));
                        },
                        [&](const ToolSpent& spent) {
                          mixer.play(spent.tool == Ware::flask ? "oil" : "bite");
                          if (spent.tool == Ware::flask)
                            tell("chests.news.flask", palette->torch, config.tuning.riddles->torch.flask_seconds);
                        },
                        [&](const sim::Picked& /*picked*/) { mixer.play("coins"); }, [](const auto& /*other*/) {}},
             event);
}

void Reactions::teach(const State& before, const State& now) const {
  const Riddles& riddles = *now.riddles;
  if (now.clock == lesson_time) {
    if (now.level == config.tuning.levels.first) prompts.offer("chests.prompts.first_chest", 2, lesson_seconds);
    for (const Hazard hazard : every<Hazard>) {
      if (has_hazard(config, now.level, hazard) && !has_hazard(config, now.level - 1, hazard))
        prompts.warn(std::string("chests.notebook.").append(name_of(hazard)).append(".about"), 1, lesson_seconds);
    }
  }
  if (riddles.has(Ware::knocker) && !riddles.search.knock && prompts.idle() && chest_in_reach(config, now))
    prompts.offer("chests.prompts.knock");
  if (!now.lids.empty() || before.lids.empty() || now.level != before.level) return;
  if (has_key(now))
    prompts.offer("chests.prompts.double", 2, lesson_seconds);
  else if (riddles.search.wrong == 1)
    prompts.offer("chests.prompts.clue", 2, lesson_seconds);
  else if (riddles.chalk > 0)
    prompts.offer("chests.prompts.chalk", 2, lesson_seconds);
}

void Reactions::follow(const State& before, const State& now) const {
  teach(before, now);
  if (is_low(config, *now.riddles) && !is_low(config, *before.riddles)) {
    stage.mixer.play("gutter");
    prompts.warn("chests.prompts.low", INT32_MAX);
  }
  if (has_met(now, Fate::dark) && !has_met(before, Fate::dark)) stage.mixer.play("dark");
  if (now.level != before.level) return;
  for (const ShiftingWall& wall : now.riddles->puzzle.walls) {
    if (is_blocked(now, wall.at) != is_blocked(before, wall.at)) stage.mixer.play("grind", {.at = spot_of(wall.at)});
  }
}

}  // namespace clew::chests
