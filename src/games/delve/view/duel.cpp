#include "games/delve/view/duel.hpp"

#include "games/delve/rules/blows.hpp"
#include "games/delve/rules/habits.hpp"
#include "games/delve/rules/knacks.hpp"

namespace clew::delve {
namespace {

using ui::Control;

constexpr Each<Part, std::string_view> part_keys{"up", "right", "left", "down"};
constexpr Each<Part, Control> part_digits{Control::digit_1, Control::digit_2, Control::digit_3, Control::digit_4};
/// From this many sightings of a stance on, the part that it threatens is marked.
constexpr int32_t sightings_to_learn = 2;
constexpr float roomy_column = 260;
/// Beside smaller figures the marks shrink too.
constexpr float full_mark_scale = 0.65F;

Colour colour_of(bool on_hero) { return on_hero ? palette::steel : palette::gold; }

bool could_kill(const FightTuning& tuning, int32_t damage, int32_t hp) {
  return scaled(damage, 100 + tuning.spread) >= hp;
}

/// Whether armor takes back all that a blow gains by landing on the head.
bool has_hard_head(const Desk& desk, const Fight& fight) {
  const Fighter hero = as_fighter(desk.config, desk.state.hero);
  const Fighter monster = monster_in_fight(desk.config, desk.state.level, fight);
  const auto damage = [&](Part part) {
    return plain_blow(desk.config.tuning.fight, hero, monster, part, 100, false).damage;
  };
  return damage(Part::head) <= damage(Part::torso);
}

/// The line under the name of a monster's part.
std::pair<std::string, Colour> monster_note(const Desk& desk, const Fight& fight, Part part, bool guarded,
                                            bool lethal) {
  const Knack knack = knack_of(desk.config, fight);
  if (fight.shelled == part) return {desk.say("fight.shelled"), palette::steel};
  if (guarded) return {desk.say("fight.guarded"), palette::steel};
  if (lethal) return {desk.say("fight.finishing"), palette::gold};
  if (answer_to(knack) == part) return {desk.word("knacks.answers", knack), palette::good};
  if (part == Part::head && has_hard_head(desk, fight)) return {desk.say("fight.hard_head"), palette::quiet};
  return {desk.word("fight.effects", part), palette::quiet};
}

std::pair<std::string, Colour> hero_note(const Desk& desk, const Fighter& hero, Part part, bool threatened,
                                         bool lethal) {
  if (threatened) return {desk.say("fight.threatened"), palette::danger};
  if (lethal) return {desk.say("fight.lethal"), palette::danger};
  return {desk.say("fight.armor", {{"armor", hero.armor[index_of(part)]}}), palette::quiet};
}

/// On a figure. One on the head leaves the face to be seen, and keeps clear of a raised weapon.
void draw_mark(const Desk& desk, const Arena& arena, bool on_hero, Part part, bool picked) {
  Canvas& canvas = desk.canvas;
  const auto saved = canvas.save();
  canvas.translate(arena.mark(on_hero, part));
  canvas.scale(std::min(1.F, arena.scale() / full_mark_scale));
  const Vec2 mark = part != Part::head ? Vec2(0) : on_hero ? Vec2(72, -16) : Vec2(10, -62);
  const float radius = picked ? 24 : 21;
  canvas.disc(mark, radius, picked ? colour_of(on_hero) : faded(palette::night, 0.7F));
  canvas.arc(mark, radius, picked ? palette::night : on_hero ? palette::danger : palette::steel, 2.5F);
  const char* icon = on_hero == picked ? "shield" : on_hero ? "eye" : "sword";
  desk.icon(icon, mark, (picked ? 42 : 33) + 2 * std::sin(desk.time * 5));
}

}  // namespace

bool has_learnt(const Desk& desk, const Fight& fight) {
  const Sighting* seen = find_sighting(desk.state.bestiary, fight.species, fight.stance);
  int32_t count = 0;
  for (const Part part : parts) count += seen != nullptr ? seen->attacks[index_of(part)] : 0;
  return count >= sightings_to_learn;
}

bool Duel::is_dual() const { return loadout_of(desk_.config, desk_.state.hero) == Loadout::dual; }

void Duel::recall(const FightTurn& turn) {
  last_ = Strike{turn.attacks.front(), turn.attacks.size() > 1 ? std::optional(turn.attacks.back()) : std::nullopt,
                 turn.parry};
  recalling_ = true;
}

std::optional<Strike> Duel::strike() const {
  if (attack_ && second_) return Strike{std::min(*attack_, *second_), std::max(*attack_, *second_)};
  if (attack_ && parry_) return Strike{.attack = *attack_, .parry = parry_};
  return std::nullopt;
}

std::optional<bool> Duel::wanted_side() const {
  return strike() ? std::nullopt : std::optional(attack_ && !(is_dual() && both_attack_));
}

void Duel::pick(bool on_hero, Part part) {
  desk_.ui.sound("ui_tick");
  if (on_hero) {
    parry_ = part;
    second_.reset();
  } else if (attack_ == part) {
    attack_ = second_ ? std::exchange(second_, std::nullopt) : attack_;
  } else if (is_dual() && attack_ && !parry_) {
    second_ = second_ == part ? std::nullopt : std::optional(part);
  } else {
    attack_ = part;
  }
}

void Duel::take_keys() {
  const std::vector<Control>& presses = desk_.ui.devices().presses();
  for (size_t place = 0; desk_.ui.enabled && place < presses.size(); ++place) {
    for (const Part part : parts) {
      const size_t index = index_of(part);
      if (desk_.ui.action_pressed(part_keys[index]) != place && presses[place] != part_digits[index]) continue;
      if (strike()) clear();
      pick(wanted_side().value_or(false), part);
    }
  }
  if (desk_.ui.take(ui::Command::back)) clear();
}

void Duel::draw_part(const Arena& arena, Rect tag, bool on_hero, Part part, bool hovered) const {
  Canvas& canvas = desk_.canvas;
  const Fight& fight = arena.fight();
  const FightTuning& tuning = desk_.config.tuning.fight;
  const Stance* stance = stance_of(desk_.config, fight);
  Fighter hero = as_fighter(desk_.config, desk_.state.hero);
  hero.wounds = fight.hero_wounds;
  const Fighter monster = monster_in_fight(desk_.config, desk_.state.level, fight);
  const bool replaying =
      arena.is_busy() && recalling_ && last_ && (arena.actor(true).acting || arena.actor(false).acting) && !has_picks();
  const auto among = [&](std::optional<Part> attack, std::optional<Part> second, std::optional<Part> parry) {
    return on_hero ? parry == part : attack == part || second == part;
  };
  const bool picked =
      replaying ? among(last_->attack, last_->second_attack, last_->parry) : among(attack_, second_, parry_);
  const bool twice = second_ || (is_dual() && both_attack_ && !parry_);
  const int32_t damage =
      on_hero ? plain_blow(tuning, monster, hero, part, stance != nullptr ? stance->force.value : 100, false).damage
              : plain_blow(tuning, hero, monster, part, twice ? tuning.double_attack.value : 100, false).damage;
  const bool lethal = could_kill(tuning, damage, arena.actor(on_hero).hp) && !arena.is_busy();
  const bool warned =
      stance != nullptr && (on_hero ? stance->strikes == part && has_learnt(desk_, fight) : stance->guards == part);
  const Colour colour = colour_of(on_hero);
  const bool keys_here = on_hero == wanted_side().value_or(false);
  const bool beckons = wanted_side() == on_hero && !arena.is_busy();

  if (picked) {
    canvas.gradient(tag, colour, shaded(colour, 0.75F), 9);
  } else {
    const Colour rim = faded(colour, hovered ? 1 : beckons ? 0.75F + 0.25F * std::sin(desk_.time * 5) : 0.2F);
    desk_.plate(tag, warned && on_hero && !hovered ? palette::danger : rim, 0.86F);
  }
  Rect inside = tag.inset(10, 0);
  if (desk_.ui.devices().last_used() != ui::Device::touch) {
    const auto saved = canvas.save();
    canvas.fade(keys_here ? 1 : 0.4F);
    inside.take_left(desk_.key_hint(part_keys[index_of(part)], inside.at(0, 0.5F), 18), gap);
  }
  const Colour ink = picked ? palette::night : palette::paper;
  const float used = canvas.text(std::to_string(damage), inside.at(1, 0.5F),
                                 plain(25,
                                       picked    ? ink
                                       : on_hero ? palette::danger
                                                 : colour,
                                       Align::right));
  const float room = inside.w - used - 4;
  canvas.text(desk_.word("parts", part), inside.at(0, 0.31F),
              heading(std::min(21.F, tag.h * 0.47F), ink, Align::left, room));
  const auto [note, tone] =
      on_hero ? hero_note(desk_, hero, part, warned, lethal) : monster_note(desk_, fight, part, warned, lethal);
  canvas.text(note, inside.at(0, 0.75F), plain(15, picked ? ink : tone, Align::left, room));
  if (!arena.is_busy() && (picked || warned)) draw_mark(desk_, arena, on_hero, part, picked);
}

/// The column that waits for a pick has its heading lit.
void Duel::draw_heading(Rect box, bool on_hero, bool lit) const {
  desk_.canvas.fill(box, lit ? colour_of(on_hero) : faded(palette::night, 0.7F), box.h / 2);
  box = box.inset(12, 0);
  const std::string title = desk_.say(on_hero ? "fight.parry" : is_dual() ? "fight.attack_twice" : "fight.attack");
  const std::string note = on_hero ? desk_.say("fight.you_take") : is_dual() ? "" : desk_.say("fight.you_deal");
  box.w -= desk_.canvas.text(note, box.at(1, 0.5F), plain(15, lit ? palette::night : palette::quiet, Align::right));
  desk_.canvas.text(title, box.at(0, 0.5F),
                    heading(box.h * 0.76F, lit ? palette::night : colour_of(on_hero), Align::left, box.w - 4));
}

void Duel::run_parts(Arena& arena, Rect floor, Rect column, bool on_hero) {
  const bool tight = column.h < roomy_column;
  draw_heading(column.take_top(tight ? 22 : 29, tight ? 2 : 5), on_hero, wanted_side() == on_hero && !arena.is_busy());
  const std::optional<Part> pointed = desk_.hovers(desk_.canvas.bounds()) || desk_.ui.devices().pointer().released
                                          ? arena.part_at(on_hero, desk_.ui.pointer())
                                          : std::nullopt;
  for (const Part part : parts) {
    const Rect tag = column.row(static_cast<int>(index_of(part)), parts.size(), tight ? 3 : gap);
    const bool on_figure =
        pointed == part && floor.contains(desk_.ui.pointer()) && !column.contains(desk_.ui.pointer());
    const bool hovered = desk_.hovers(tag) || on_figure;
    if (desk_.clicked(tag) || (on_figure && desk_.clicked(floor))) pick(on_hero, part);
    const bool picked = on_hero ? parry_ == part : attack_ == part || second_ == part;
    (on_hero ? arena.aim.on_hero : arena.aim.on_monster)[index_of(part)] = faded(colour_of(on_hero), arena.is_busy() ? 0
                                                                                                     : picked        ? 1
                                                                                                     : hovered ? 0.5F
                                                                                                               : 0);
    draw_part(arena, tag, on_hero, part, hovered);
  }
}

void Duel::run_buttons(const Arena& arena, Rect row) {
  const State& state = desk_.state;
  const int count = is_dual() && desk_.ui.devices().last_used() != ui::Device::touch ? 5 : 4;
  int index = 0;
  const auto next = [&] { return row.column(index++, count, gap); };
  const auto act = [&](const Choice& choice) {
    desk_.choose(choice);
    clear();
  };
  const int32_t escape = flee_chance(desk_.config.tuning.fight, hero_in_fight(desk_.config, state),
                                     monster_in_fight(desk_.config, state.level, arena.fight()));
  const bool can_flee = desk_.offers({Act::flee});
  if (desk_.button(next(), {desk_.say(arena.fight().encounter != Encounter::boss ? "buttons.flee" : "buttons.no_flee",
                                      {{"percent", escape}}),
                            "flee", key::flee, can_flee})) {
    act({Act::flee});
  }
  if (desk_.button(next(), {desk_.say("buttons.potion", {{"count", state.hero.potions}}), "potion", key::potion,
                            state.fight && desk_.offers({Act::drink}), is_failing(desk_) && !arena.is_busy(),
                            health_gained(desk_, desk_.config.tuning.hero.potion_heals)})) {
    act({Act::drink});
  }
  if (count == 5 && desk_.button(next(), {desk_.say(both_attack_ ? "buttons.off_attacks" : "buttons.off_parries"),
                                          both_attack_ ? "sword" : "shield", key::off_hand})) {
    both_attack_ = !both_attack_;
    second_ = parry_ = std::nullopt;
    desk_.ui.sound("ui_tick");
  }
  const bool can_repeat = last_ && desk_.offers({.act = Act::strike, .strike = *last_});
  if (desk_.button(next(), {desk_.say("buttons.again"), "again", key::again, can_repeat}))
    act({.act = Act::strike, .strike = *last_});
  if (desk_.button(next(), {desk_.say("buttons.strike"), "sword", key::confirm, strike().has_value(), true})) {
    act({.act = Act::strike, .strike = *strike()});
  }
}

std::optional<Page> Duel::run(Arena& arena, const DuelLayout& layout, const Journal& journal) {
  draw_duel_plates(desk_, arena, layout);
  journal.draw_blows(layout.log);
  if (arena.actor(true).hp == 0 || arena.actor(false).hp == 0) {
    arena.aim = {};
    return std::nullopt;
  }
  take_keys();
  run_parts(arena, layout.floor, layout.hero_parts, true);
  run_parts(arena, layout.floor, layout.monster_parts, false);
  arena.aim.parry = parry_;
  run_buttons(arena, layout.buttons);
  if (desk_.pressed(key::bestiary) || desk_.clicked(layout.monster_plate) || desk_.clicked(layout.stance))
    return Page::bestiary;
  if (desk_.pressed(key::pack) || desk_.clicked(layout.hero_plate)) return Page::pack;
  return desk_.clicked(layout.log) ? std::optional(Page::log) : std::nullopt;
}

}  // namespace clew::delve
