// The cards of a pick of one in three, over any game. Their words and pictures are the notebook's.
#pragma once

#include "sim/definition.hpp"
#include "stage/view/view.hpp"

namespace clew::stage {

class OfferCards {
 public:
  explicit OfferCards(const sim::GameDefinition& game) : game_(game) {}

  /// In each frame, with the ids of what is on offer now.
  void animate(std::vector<std::string_view> options, float dt);
  bool is_open() const { return !options_.empty(); }
  float age() const { return age_; }
  /// Goes up with each new offer.
  int32_t offers_shown() const { return offers_shown_; }

  /// Only a `live` player can pick. An empty `title` is the usual one.
  void draw(const Stage& stage, bool live, const std::string& title);
  /// The place of the card that was picked, once.
  int32_t take_choice();
  bool has_choice() const { return choice_ != sim::no_choice; }

 private:
  std::string words(const Stage& stage, size_t index, const char* part) const;
  void draw_card(const Stage& stage, size_t index, Rect card, bool upright);

  const sim::GameDefinition& game_;
  std::vector<std::string_view> options_;
  float age_ = 0;
  int32_t offers_shown_ = 0;
  int32_t choice_ = sim::no_choice;
};

}  // namespace clew::stage
