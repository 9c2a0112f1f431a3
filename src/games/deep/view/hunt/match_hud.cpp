#include "games/deep/view/hunt/match_hud.hpp"

#include "games/deep/rules/hunt/hunt.hpp"
#include "games/deep/rules/hunt/senses.hpp"
#include "games/deep/rules/light.hpp"
#include "games/deep/view/brush.hpp"
#include "games/deep/view/hud.hpp"
#include "games/deep/view/palette.hpp"
#include "stage/hud/banner.hpp"
#include "stage/hud/layout.hpp"
#include "stage/view/split_screen.hpp"

namespace clew::deep {
namespace {

struct MatchLooks {
  stage::Panel fish, angler, board;
  render::Drawing seat;
  stage::BannerLook banner;
  render::PictureName fish_icon, angler_icon;
  CLEW_FIELDS(fish, angler, board, seat, banner, fish_icon, angler_icon)
};

const render::Looks<MatchLooks> match_looks{"games/deep/looks/hunt_hud.toml"};

float seconds_in(Ticks ticks) { return static_cast<float>(ticks) / ticks_per_second; }

render::Picture role_icon(const stage::Stage& stage, const Hunt& hunt, sim::Seat seat) {
  return stage.graphics.art.picture(seat == hunt.fish ? match_looks->fish_icon : match_looks->angler_icon);
}

void draw_fish_panel(const stage::Stage& stage, const Tuning& tuning, const State& state, float time) {
  const bool last_bite = state.fish.hp <= tuning.hunt->angler.bite;
  const Ticks rest = state.hunt->flare_rest;
  stage.hud.draw(match_looks->fish, {{"hp", std::to_string(state.fish.hp)},
                                     {"health", static_cast<float>(state.fish.hp) / full_health},
                                     {"colour", last_bite ? palette->danger : palette->health},
                                     {"throb", last_bite ? std::sin(time * tau) : 0},
                                     {"string", std::to_string(state.collected)},
                                     {"charge", 1 - seconds_in(rest) / seconds_in(tuning.hunt->fish.flare_rest_ticks)},
                                     {"ready", rest == 0}});
}

void draw_angler_panel(const stage::Stage& stage, const Tuning& tuning, const State& state) {
  const Creature& angler = angler_of(state);
  const bool is_free = angler.action == Action::swimming || angler.action == Action::lurking;
  const float charge = is_free ? 1 - seconds_in(angler.rest) / seconds_in(tuning.angler.dash.rest_ticks) : 0;
  const bool hidden = is_hidden(state, angler);
  stage.hud.draw(match_looks->angler, {{"guise", stage.text(hidden ? "deep.hunt.hidden" : "deep.hunt.showing")},
                                       {"hidden", hidden},
                                       {"swallowed", std::to_string(state.hunt->feats[stage.seat].swallowed)},
                                       {"charge", charge},
                                       {"ready", charge >= 1}});
}

void draw_board(const stage::Stage& stage, const Tuning& tuning, const Hunt& hunt, float time) {
  const Ticks left = ticks_left(tuning, hunt);
  const bool late = hunt.phase == HuntPhase::playing && left <= last_call_of_half;
  const stage::HudLayout::Inside inside = stage.hud.enter(
      match_looks->board, {{"clock", content::clock_text((left + ticks_per_second - 1) / ticks_per_second)},
                           {"half", stage.text("deep.hunt.half", {{"half", hunt.half()}})},
                           {"colour", late ? palette->danger : palette->text},
                           {"throb", late ? std::sin(time * tau) : 0}});
  for (const sim::Seat seat : sim::both_seats) {
    const bool has_swum = seat <= hunt.fish;
    match_looks->seat.draw(stage.ui.canvas(), stage.graphics.art, Vec2(0), 0,
                           {{"row", seat},
                            {"role", role_icon(stage, hunt, seat)},
                            {"name", stage.names[seat]},
                            {"eggs", has_swum ? std::to_string(hunt.feats[seat].eggs_home) : std::string("–")},
                            {"colour", stage::seat_colour(seat)}});
  }
}

stage::Banner role_banner(const stage::Stage& stage, const Hunt& hunt) {
  const std::string role = stage.seat == hunt.fish ? "fish" : "angler";
  const std::string aim = hunt.half() == 1 ? "deep.hunt.first_aim." : "deep.hunt.second_aim.";
  const int32_t eggs = hunt.feats.front().eggs_home;
  return {.title = stage.text("deep.hunt.you_are." + role),
          .note = stage.text(aim + role, {{"eggs", eggs + 1}}),
          .colour = stage::seat_colour(stage.seat),
          .icon = role_icon(stage, hunt, stage.seat)};
}

stage::Banner result_banner(const stage::Stage& stage, const State& state) {
  const Hunt& hunt = *state.hunt;
  const bool bare = state.collected + eggs_left(state) == 0;
  const std::string why = state.fish.hp == 0 ? "caught" : (bare ? "bare" : "time");
  return {.title = stage.text("deep.hunt.whistle." + why),
          .note = stage.text("deep.hunt.brought",
                             {{"name", stage.names[hunt.fish]}, {"eggs", hunt.feats[hunt.fish].eggs_home}}),
          .colour = stage::seat_colour(hunt.fish),
          .icon = role_icon(stage, hunt, state.fish.hp == 0 ? hunt.angler() : hunt.fish)};
}

void draw_phase(const stage::Stage& stage, const HalfTuning& half, const State& state) {
  const Hunt& hunt = *state.hunt;
  const bool ready = hunt.phase == HuntPhase::ready;
  if (!ready && hunt.phase != HuntPhase::result) return;
  stage::Banner banner = ready ? role_banner(stage, hunt) : result_banner(stage, state);
  banner.seconds = seconds_in(ready ? half.ready_ticks : half.result_ticks);
  draw_banner(stage, match_looks->banner, banner, *banner.seconds - seconds_in(hunt.clock));
}

}  // namespace

void draw_match_hud(const stage::Stage& stage, const Config& config, const State& state, float time) {
  const bool is_fish = stage.seat == state.hunt->fish;
  stage.hud.arrange({is_fish ? match_looks->fish : match_looks->angler, match_looks->board, compass_panel()});
  if (is_fish) {
    draw_fish_panel(stage, config.tuning, state, time);
  } else {
    draw_angler_panel(stage, config.tuning, state);
  }
  draw_board(stage, config.tuning, *state.hunt, time);
  draw_compass(stage, place_of(config.reef.home) - to_vec(is_fish ? state.fish.at : angler_of(state).at),
               is_fish && !state.healed ? config.tuning.fish.heal : 0);
  draw_phase(stage, config.tuning.hunt->half, state);
}

stage::Ending match_ending(const stage::Stage& stage, const State& state) {
  const sim::BySeat<Feats>& feats = state.hunt->feats;
  const auto deed = [&](const std::string& label, int32_t Feats::*figure) {
    return stage::Ending::Deed{stage.text("deep.hunt.deeds." + label),
                               {std::to_string(feats[0].*figure), std::to_string(feats[1].*figure)}};
  };
  stage::Ending ending{.headline = stage.text("seats.called_off"),
                       .deeds = {deed("eggs_home", &Feats::eggs_home), deed("longest_string", &Feats::longest_string),
                                 deed("bites", &Feats::bites), deed("ambushes", &Feats::ambushes),
                                 deed("swallowed", &Feats::swallowed)}};
  if (state.hunt->phase != HuntPhase::over) return ending;
  const std::optional<sim::Seat> winner = sim::winner_of(tally_hunt(state));
  ending.headline = winner ? stage.text("seats.wins", {{"name", stage.names[*winner]}}) : stage.text("seats.draw");
  ending.reason = stage.text(winner ? "deep.hunt.won_by" : "deep.hunt.level",
                             {{"eggs", std::abs(feats[0].eggs_home - feats[1].eggs_home)}});
  if (winner) ending.tint = stage::seat_colour(*winner);
  return ending;
}

}  // namespace clew::deep
