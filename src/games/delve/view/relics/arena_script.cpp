// What the figures do for the events that only a fight of Relics has.
#include "games/delve/view/arena.hpp"
#include "games/delve/view/relics/words.hpp"

namespace clew::delve {
namespace {

struct DuelCues {
  render::Each<Technique, stage::Cue> skills;
  render::Each<Source, stage::Cue> side_effects;
  stage::Cue broken, phase;
  stage::WordsLook gain;
  float skill_seconds = 0, break_seconds = 0, side_effect_seconds = 0, phase_seconds = 0;
  CLEW_FIELDS(skills, side_effects, broken, phase, gain, skill_seconds, break_seconds, side_effect_seconds,
              phase_seconds)
};

const render::Looks<DuelCues> duel_cues{"games/delve/looks/duel_cues.toml"};

}  // namespace

void Arena::play_skill(Technique skill) {
  steps_.push_back({duel_cues->skill_seconds, [=, this] {
                      const bool on_hero = skill != Technique::gash && skill != Technique::hex;
                      hero_.acting = Gesture::cast;
                      play(duel_cues->skills[skill], on_hero, Part::torso, context_.word("skills.names", skill));
                    }});
}

void Arena::play_break(const LimbBroken& broken) {
  steps_.push_back({duel_cues->break_seconds, [=, this] {
                      fight_.duel->limbs[index_of(broken.part)] = 0;
                      monster_.acting = Gesture::flinch;
                      hero_.wanted_advance = 0;
                      play(duel_cues->broken, false, broken.part);
                      effects_.say(*duel_cues->broken.words, {}, break_in_words(context_, broken));
                    }});
}

void Arena::play_side_effect(const SideEffect& effect) {
  steps_.push_back({duel_cues->side_effect_seconds, [=, this] {
                      Actor& actor = effect.on_hero ? hero_ : monster_;
                      actor.hp = std::max(0, actor.hp + effect.hp);
                      // Many at once could not be read.
                      if (hurrying_) return;
                      if (effect.hp < 0) actor.flash = 1;
                      if (effect.source == Source::turned) hero_.acting = Gesture::cast;
                      if (effect.source == Source::rouse) monster_.acting = Gesture::cast;
                      stage::Cue cue = duel_cues->side_effects[effect.source];
                      if (effect.hp > 0) cue.words = duel_cues->gain;
                      play(cue, effect.on_hero, Part::legs, side_effect_in_words(context_, effect));
                    }});
}

void Arena::play_phase(int32_t phase) {
  steps_.push_back({duel_cues->phase_seconds, [=, this] {
                      monster_.acting = Gesture::exult;
                      monster_.wanted_advance = hero_.wanted_advance = 0;
                      play(duel_cues->phase, false, Part::torso);
                      effects_.say(*duel_cues->phase.words, {}, context_.say("duel.phase_began", {{"phase", phase}}));
                    }});
}

}  // namespace clew::delve
