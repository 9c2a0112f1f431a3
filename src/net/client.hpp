// A Clew's side of a server: it keeps a link up, comes back to its room after a cut, and passes on answers.
#pragma once

#include <map>

#include "net/match.hpp"
#include "platform/link.hpp"

namespace clew::net {

class Client {
 public:
  /// An answer of the question's kind, or a refusal. A cut refuses as `busy`.
  template <class Answer>
  using Then = std::function<void(const std::variant<Answer, Refusal>&)>;

  Client(platform::Connect connect, Hello hello);
  Client(const Client&) = delete;

  /// Once a frame. Callbacks are called from here.
  void update(float seconds);
  bool is_online() const { return welcomed_; }
  /// Why it is not; empty during the first try.
  const std::string& problem() const { return problem_; }
  /// The server will not have this version or name, so it has stopped trying.
  bool is_turned_away() const { return turned_away_; }
  /// What has been refused that was no question, and what has been said in the room. Each comes once.
  std::vector<Refusal> take_refusals() { return std::exchange(refusals_, {}); }
  std::vector<Say> take_sayings() { return std::exchange(sayings_, {}); }
  /// Connects again under another name, and stays in its room.
  void rename(std::string name);

  void join(Join wanted);
  void leave();
  /// From `join` until it leaves, is refused, or has been cut off for too long.
  bool wants_room() const { return joining_.has_value(); }
  const std::optional<RoomState>& room() const { return room_; }
  bool is_host() const { return room_ && room_->you == room_->host; }
  /// The room's latest. Its owner calls `pass` and `step`.
  const std::shared_ptr<Match>& match() const { return match_; }
  /// For a room. It is lost while the link is down.
  void tell(const ToServer& message);

  /// These wait for the link.
  void submit(std::string_view file, Then<Accepted> then);
  void ask_boards(std::string game, Then<Boards> then);
  void ask_page(BoardName board, int32_t from, Then<Page> then);
  void ask_run(std::string run, Then<RunFile> then);

 private:
  struct Question {
    /// Empty once it has been sent.
    std::string line;
    std::function<void(const FromServer&)> answer;
  };

  template <class Answer, class Asked>
  void ask(Asked question, Then<Answer> then);
  void answer(int32_t id, const FromServer& message);
  void dial();
  void hang_up(const std::string& problem);
  void read(const std::string& text);
  void hear(const FromServer& message);
  void hear_refusal(const Refusal& refusal);
  void hear_room(RoomState room);
  void hear_match(const MatchState& state);
  void forget_room();

  platform::Connect connect_;
  Hello hello_;
  std::unique_ptr<platform::Link> link_;
  bool welcomed_ = false;
  bool turned_away_ = false;
  std::string problem_;
  float silence_ = 0;
  bool pinged_ = false;
  float until_retry_ = 0;
  float offline_for_ = 0;
  std::optional<Join> joining_;
  std::optional<RoomState> room_;
  std::shared_ptr<Match> match_;
  /// The server has said on this link how much of the match it has.
  bool match_is_level_ = false;
  std::map<int32_t, Question> questions_;
  int32_t asked_ = 0;
  std::vector<Refusal> refusals_;
  std::vector<Say> sayings_;
};

}  // namespace clew::net
