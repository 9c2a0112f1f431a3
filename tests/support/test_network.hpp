// A server and its links with no sockets or threads, on a clock that moves only when told to.
#pragma once

#include <deque>

#include "net/client.hpp"
#include "server/hub.hpp"
#include "support/home.hpp"

namespace clew::test {

class Network final : public server::Outlet {
 public:
  /// In seconds, each way. Messages keep their order, as a WebSocket's do.
  double delay = 0;
  double jitter = 0;
  /// While set, no link opens.
  bool is_down = false;

  platform::Connect connector() {
    return [this] {
      const auto wire = wires_[++peers_] = std::make_shared<Wire>();
      wire->cut = is_down;
      hub_.connect(peers_);
      return std::make_unique<End>(*this, wire);
    };
  }

  /// What is on its way is lost.
  void cut(size_t place) {
    if (!wires_.empty()) std::next(wires_.begin(), static_cast<int>(place % wires_.size()))->second->cut = true;
  }

  void pass(double seconds) {
    now_ += seconds;
    for (const auto& [peer, wire] : std::map(wires_)) {
      for (const std::string& text : take_due(wire->up, *wire)) hub_.receive(peer, text);
      if (!wire->cut && !(wire->let_go && wire->up.empty())) continue;
      wires_.erase(peer);
      hub_.disconnect(peer);
    }
    hub_.update();
  }

  std::string records() const { return home_.path / server::records_file; }

  void send(server::Peer peer, std::string_view line) override {
    if (wires_.contains(peer)) post(wires_.at(peer)->down, std::string(line));
  }
  void close(server::Peer peer) override {
    if (wires_.contains(peer)) wires_.at(peer)->let_go = true;
  }
  double seconds() const override { return now_; }
  /// From noon on 1 January 2027.
  int64_t utc_seconds() const override { return 1798804800 + static_cast<int64_t>(now_); }
  uint64_t entropy() override { return random_.bits(); }

 private:
  using Queue = std::deque<std::pair<double, std::string>>;

  struct Wire {
    Queue up, down;
    bool cut = false;
    bool let_go = false;
  };

  class End final : public platform::Link {
   public:
    End(Network& network, std::shared_ptr<Wire> wire) : network_(network), wire_(std::move(wire)) {}
    End(const End&) = delete;
    ~End() override { wire_->let_go = true; }

    void send(std::string text) override { network_.post(wire_->up, std::move(text)); }
    std::vector<std::string> receive() override { return network_.take_due(wire_->down, *wire_); }
    std::optional<std::string> closed() override {
      return wire_->cut || (wire_->let_go && wire_->down.empty()) ? std::optional("the link was cut") : std::nullopt;
    }

   private:
    Network& network_;
    std::shared_ptr<Wire> wire_;
  };

  void post(Queue& queue, std::string text) {
    queue.emplace_back(now_ + delay + jitter * random_.between(-100, 100) / 100, std::move(text));
  }

  std::vector<std::string> take_due(Queue& queue, const Wire& wire) const {
    std::vector<std::string> due;
    for (; !wire.cut && !queue.empty() && queue.front().first <= now_; queue.pop_front())
      due.push_back(std::move(queue.front().second));
    return due;
  }

  Home home_;
  double now_ = 0;
  Random random_;
  server::Peer peers_ = 0;
  std::map<server::Peer, std::shared_ptr<Wire>> wires_;
  server::Hub hub_{*this, records(), 0, [] {}};
};

/// Each name has its own token.
inline net::Hello hello_from(const std::string& name, const std::string& session = "first") {
  return {.name = name, .token = "the secret token of " + name, .session = session};
}

}  // namespace clew::test
