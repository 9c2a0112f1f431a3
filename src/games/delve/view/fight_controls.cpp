#include "games/delve/view/fight_controls.hpp"

#include "core/text.hpp"
#include "games/delve/rules/blows.hpp"
#include "games/delve/view/reader/fight_words.hpp"
#include "games/delve/view/relics/limb_labels.hpp"
#include "games/delve/view/relics/skill_bar.hpp"

namespace clew::delve {
namespace {

using ui::Control;

constexpr Each<Part, std::string_view> part_keys{"up", "right", "left", "down"};
constexpr Each<Part, Control> part_digits{Control::digit_1, Control::digit_2, Control::digit_3, Control::digit_4};

Colour side_colour(bool on_hero) { return on_hero ? palette->steel : palette->gold; }

void draw_mark(const Context& context, const Arena& arena, bool on_hero, Part part, bool picked) {
  const auto saved = context.canvas.save();
  context.canvas.translate(arena.mark(on_hero, part));
  context.canvas.scale(arena.scale());
  const bool is_blow = on_hero != picked;
  context.draw(is_blow ? fight_hud->brackets : fight_hud->guard_ring, Vec2(0),
               {{"colour", !is_blow  ? palette->steel
                           : on_hero ? palette->danger
                                     : palette->gold},
                {"size", fight_hud->mark_sizes[part]},
                {"time", context.time}});
}

}  // namespace

bool FightControls::is_dual() const { return loadout_of(context_.config, context_.state.hero) == Loadout::dual; }

void FightControls::recall(const FightTurn& turn) {
  last_ = Strike{turn.attacks.front(), turn.attacks.size() > 1 ? std::optional(turn.attacks.back()) : std::nullopt,
                 turn.parry};
  recalling_ = true;
}

std::optional<Strike> FightControls::strike() const {
  if (attack_ && second_) return Strike{std::min(*attack_, *second_), std::max(*attack_, *second_)};
  if (attack_ && parry_) return Strike{.attack = *attack_, .parry = parry_};
  return std::nullopt;
}

std::optional<bool> FightControls::wanted_side() const {
  return strike() ? std::nullopt : std::optional(attack_ && !(is_dual() && both_attack_));
}

void FightControls::pick(bool on_hero, Part part) {
  context_.ui.sound("ui_tick");
  untold_pick_ = {on_hero, part};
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

void FightControls::take_keys() {
  const std::vector<Control>& presses = context_.ui.devices().presses();
  for (size_t place = 0; place < presses.size(); ++place) {
    for (const Part part : parts) {
      const size_t index = index_of(part);
      if (context_.ui.action_pressed(part_keys[index]) != place && presses[place] != part_digits[index]) continue;
      if (strike()) clear();
      pick(wanted_side().value_or(false), part);
    }
  }
  if (context_.ui.take(ui::Command::back)) clear();
}

Picks FightControls::shown_picks(const Arena& arena) const {
  const bool replaying =
      arena.is_busy() && recalling_ && last_ && (arena.actor(true).acting || arena.actor(false).acting) && !has_picks();
  if (replaying) return {last_->attack, last_->second_attack, last_->parry, last_->second_attack.has_value()};
  return {attack_, second_, parry_, second_ || (is_dual() && both_attack_ && !parry_)};
}

void FightControls::draw_part(const Arena& arena, const FightLayout& layout, bool on_hero, Part part,
                              const PartLabel& label) const {
  Canvas& canvas = context_.canvas;
  const Rect tag = layout.tag(on_hero, part);
  const bool picked = shown_picks(arena).has(on_hero, part);
  const bool hovered = hovered_part(arena, layout, on_hero) == part;
  const Colour colour = side_colour(on_hero);
  const bool keys_here = on_hero == wanted_side().value_or(false);
  const bool beckons = wanted_side() == on_hero && !arena.is_busy();

  if (picked) {
    context_.draw(fight_hud->picked_part, tag, {{"colour", colour}});
  } else {
    const Colour rim = faded(colour, hovered ? 1 : beckons ? fight_hud->beckoning(context_.time) : fight_hud->idle_rim);
    context_.plate(tag, label.warned && on_hero && !hovered ? palette->danger : rim, 0.86F);
  }
  Rect inside = tag.inset(10, 0);
  if (label.limb) {
    context_.draw(fight_hud->limb_bar, inside,
                  {{"health", label.limb->x}, {"left", label.limb->y}, {"width", inside.w}});
    inside.h -= gap / 2;
  }
  if (!context_.is_touched()) {
    const auto saved = canvas.save();
    canvas.fade(keys_here ? 1 : 0.4F);
    inside.take_left(context_.key_hint(part_keys[index_of(part)], inside.at(0, 0.5F), 18), gap);
  }
  const Colour ink = picked ? palette->night : palette->paper;
  const std::string note = !layout.terse || label.note_decides ? label.note : "";
  const std::string figure = !layout.terse || label.figure_decides || picked ? label.figure : "";
  context_.draw(fight_hud->part_words, inside,
                {{"figure", figure},
                 {"colour", picked    ? ink
                            : on_hero ? palette->danger
                                      : colour},
                 {"name", context_.word("parts", part)},
                 {"ink", ink},
                 {"note", note},
                 {"tone", picked ? ink : label.tone},
                 {"raised", note.empty() ? 0 : tag.h},
                 {"height", tag.h},
                 {"room", inside.w - fight_hud->part_words.text_width(canvas, {{"figure", figure}})}});
  if (!arena.is_busy() && (picked || label.warned)) draw_mark(context_, arena, on_hero, part, picked);
}

/// The column that waits for a pick has its heading lit.
void FightControls::draw_heading(Rect box, bool on_hero, bool lit) const {
  const std::string title = context_.say(on_hero ? "fight.parry" : is_dual() ? "fight.attack_twice" : "fight.attack");
  const char* const figures = !on_hero ? "fight.you_deal" : context_.state.quest ? "duel.odds" : "fight.you_take";
  const std::string note = !on_hero && is_dual() ? "" : context_.say(figures);
  context_.draw(fight_hud->heading, box,
                {{"ground", lit ? side_colour(on_hero) : faded(palette->night, 0.7F)},
                 {"note", note},
                 {"tone", lit ? palette->night : palette->quiet},
                 {"name", title},
                 {"colour", lit ? palette->night : side_colour(on_hero)},
                 {"height", box.h},
                 {"room", box.w - fight_hud->heading.text_width(context_.canvas, {{"note", note}})}});
}

std::optional<Part> FightControls::part_under_pointer(const Arena& arena, const FightLayout& layout,
                                                      bool on_hero) const {
  const Vec2 pointer = context_.ui.pointer();
  for (const Part part : parts) {
    if (layout.tag(on_hero, part).contains(pointer)) return part;
  }
  const bool on_floor = layout.floor.contains(pointer) && !layout.column(on_hero).contains(pointer);
  return on_floor ? arena.part_at(on_hero, pointer) : std::nullopt;
}

std::optional<Part> FightControls::hovered_part(const Arena& arena, const FightLayout& layout, bool on_hero) const {
  return context_.hovers(context_.canvas.bounds()) ? part_under_pointer(arena, layout, on_hero) : std::nullopt;
}

std::vector<FightControls::Action> FightControls::actions(const Arena& arena, const FightLayout& layout) const {
  const State& state = context_.state;
  std::vector<Action> all;
  const auto add = [&](KeyButton button, std::optional<Choice> choice) { all.push_back({std::move(button), choice}); };
  const int32_t escape = flee_chance(context_.config.tuning.fight, hero_in_fight(context_.config, state),
                                     monster_in_fight(context_.config, state.level, arena.fight()));
  const char* const flee = arena.fight().encounter != Encounter::boss ? "buttons.flee" : "buttons.no_flee";
  if (context_.offers({Act::wave_off})) {
    add({{}, context_.say("buttons.wave_off"), "star", key::flee, true, true}, Choice{Act::wave_off});
  } else {
    add({{}, context_.say(flee, {{"percent", escape}}), "flee", key::flee, context_.offers({Act::flee})},
        Choice{Act::flee});
  }
  add({{},
       context_.say("buttons.potion", {{"count", state.hero.potions}}),
       "potion",
       key::potion,
       state.fight && context_.offers({Act::drink}),
       is_failing(context_) && !arena.is_busy(),
       layout.terse ? "" : health_gained(context_, context_.config.tuning.hero.potion_heals)},
      Choice{Act::drink});
  if (is_dual() && !context_.is_touched()) {
    add({{},
         context_.say(both_attack_ ? "buttons.off_attacks" : "buttons.off_parries"),
         both_attack_ ? "sword" : "shield",
         key::off_hand},
        std::nullopt);
  }
  const Choice again{.act = Act::strike, .strike = last_.value_or(Strike{})};
  add({{}, context_.say("buttons.again"), "again", key::again, last_ && context_.offers(again)}, again);
  add({{}, context_.say("buttons.strike"), "sword", key::confirm, strike().has_value(), true},
      Choice{.act = Act::strike, .strike = strike().value_or(Strike{})});
  int index = 0;
  for (Action& action : all) action.button.rect = layout.buttons.column(index++, static_cast<int>(all.size()), gap);
  return all;
}

void FightControls::take_input(const Arena& arena, const FightLayout& layout) {
  take_keys();
  if (context_.state.quest) take_skill_input(context_, layout.skills);
  for (const bool on_hero : {true, false}) {
    const std::optional<Part> part = part_under_pointer(arena, layout, on_hero);
    if (part && (context_.clicked(layout.tag(on_hero, *part)) || context_.clicked(layout.floor))) pick(on_hero, *part);
  }
  for (const auto& [button, choice] : actions(arena, layout)) {
    if (!context_.takes(button)) continue;
    if (choice) {
      context_.choose(*choice);
      clear();
    } else {
      both_attack_ = !both_attack_;
      second_ = parry_ = std::nullopt;
      context_.ui.sound("ui_tick");
    }
  }
}

Aim FightControls::aim(const Arena& arena, const FightLayout& layout) const {
  Aim shown{.parry = parry_};
  if (arena.is_busy()) return shown;
  for (const bool on_hero : {true, false}) {
    Glows& glows = on_hero ? shown.on_hero : shown.on_monster;
    if (const auto part = hovered_part(arena, layout, on_hero))
      glows[index_of(*part)] = faded(side_colour(on_hero), 0.5F);
    for (const std::optional<Part> part : on_hero ? std::array{parry_, parry_} : std::array{attack_, second_}) {
      if (part) glows[index_of(*part)] = side_colour(on_hero);
    }
  }
  return shown;
}

PartLabels FightControls::labels(const Arena& arena) const {
  const Fight& fight = arena.fight();
  return fight.duel ? label_limbs(context_, bout_of(context_.config, context_.state, fight), shown_picks(arena))
                    : label_parts(context_, fight, shown_picks(arena));
}

std::string FightControls::transcribe(const Arena& arena, const FightLayout& layout, ui::Transcript& transcript) {
  const PartLabels all = labels(arena);
  std::vector<std::string> deciding;
  for (const bool on_hero : {false, true}) {
    for (const Part part : parts) {
      const PartLabel& label = (on_hero ? all.hero : all.monster)[index_of(part)];
      const std::string words = part_in_words(context_, on_hero, part, label);
      const bool picked = Picks{attack_, second_, parry_}.has(on_hero, part);
      transcript.add_control(context_.canvas, std::string(on_hero ? "parry " : "attack ").append(name_of(part)),
                             layout.tag(on_hero, part), {.role = ui::Role::toggle, .name = words, .on = picked});
      if (picked && untold_pick_ == std::pair(on_hero, part)) transcript.say(words);
      if (label.note_decides || label.figure_decides) deciding.push_back(words);
    }
  }
  untold_pick_.reset();
  return joined(deciding, "\n");
}

void FightControls::draw(const Arena& arena, const FightLayout& layout) const {
  const PartLabels all = labels(arena);
  if (arena.fight().duel)
    draw_skill_bar(context_, bout_of(context_.config, context_.state, arena.fight()), layout.skills);
  for (const bool on_hero : {true, false}) {
    context_.reserve(layout.column(on_hero));
    draw_heading(layout.heading(on_hero), on_hero, wanted_side() == on_hero && !arena.is_busy());
    for (const Part part : parts)
      draw_part(arena, layout, on_hero, part, (on_hero ? all.hero : all.monster)[index_of(part)]);
  }
  // The keys' caps stand a little above the buttons.
  const Rect row = layout.buttons;
  const float above = std::min(
      margin, row.y - std::max({layout.stance.bottom(), layout.hero_parts.bottom(), layout.skills.bottom()}) - 1);
  context_.reserve({row.x, row.y - above, row.w, row.h + above});
  for (const Action& action : actions(arena, layout)) context_.draw(action.button);
}

}  // namespace clew::delve
