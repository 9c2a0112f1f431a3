#include "content/plural_rule.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "core/error.hpp"
#include "core/text.hpp"

namespace clew::content {
namespace {

/// This bounds the depth of its brackets too.
constexpr size_t longest_rule = 1000;

struct Operator {
  std::string_view sign;
  int precedence;
  uint64_t (*apply)(uint64_t, uint64_t);
};

uint64_t divisor(uint64_t value) {
  require(value != 0, "the plural rule divides by zero");
  return value;
}

/// A sign comes before any that it starts with.
constexpr std::array<Operator, 13> operators{{
    {"||", 1, [](uint64_t a, uint64_t b) -> uint64_t { return a != 0 || b != 0; }},
    {"&&", 2, [](uint64_t a, uint64_t b) -> uint64_t { return a != 0 && b != 0; }},
    {"==", 3, [](uint64_t a, uint64_t b) -> uint64_t { return a == b; }},
    {"!=", 3, [](uint64_t a, uint64_t b) -> uint64_t { return a != b; }},
    {"<=", 4, [](uint64_t a, uint64_t b) -> uint64_t { return a <= b; }},
    {">=", 4, [](uint64_t a, uint64_t b) -> uint64_t { return a >= b; }},
    {"<", 4, [](uint64_t a, uint64_t b) -> uint64_t { return a < b; }},
    {">", 4, [](uint64_t a, uint64_t b) -> uint64_t { return a > b; }},
    {"+", 5, [](uint64_t a, uint64_t b) { return a + b; }},
    {"-", 5, [](uint64_t a, uint64_t b) { return a - b; }},
    {"*", 6, [](uint64_t a, uint64_t b) { return a * b; }},
    {"/", 6, [](uint64_t a, uint64_t b) { return a / divisor(b); }},
    {"%", 6, [](uint64_t a, uint64_t b) { return a % divisor(b); }},
}};

class RuleReader {
 public:
  RuleReader(std::string_view rule, uint64_t n) : rest_(trimmed(rule)), n_(n) {}

  uint64_t whole_rule() {
    const uint64_t value = choice();
    expect(rest_.empty());
    return value;
  }

 private:
  bool take(std::string_view sign) {
    if (!rest_.starts_with(sign)) return false;
    rest_ = trimmed(rest_.substr(sign.size()));
    return true;
  }

  void expect(bool holds) const {
    if (!holds) throw Error("the plural rule is broken at " + (rest_.empty() ? "its end" : in_quotes(rest_)));
  }

  uint64_t choice() {
    const uint64_t condition = chain(1);
    if (!take("?")) return condition;
    const uint64_t then = choice();
    expect(take(":"));
    const uint64_t otherwise = choice();
    return condition != 0 ? then : otherwise;
  }

  uint64_t chain(int least_precedence) {
    for (uint64_t value = operand();;) {
      const auto* next =
          std::ranges::find_if(operators, [&](const Operator& it) { return rest_.starts_with(it.sign); });
      if (next == operators.end() || next->precedence < least_precedence) return value;
      take(next->sign);
      value = next->apply(value, chain(next->precedence + 1));
    }
  }

  uint64_t operand() {
    if (take("n")) return n_;
    if (take("!")) return operand() == 0 ? 1 : 0;
    uint64_t value = 0;
    if (take("(")) {
      value = choice();
      expect(take(")"));
      return value;
    }
    const auto [end, problem] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    expect(problem == std::errc());
    rest_ = trimmed(rest_.substr(end - rest_.data()));
    return value;
  }

  std::string_view rest_;
  uint64_t n_;
};

}  // namespace

uint64_t apply_plural_rule(std::string_view rule, uint64_t n) {
  require(rule.size() <= longest_rule, "the plural rule is longer than the limit of 1,000 letters");
  return RuleReader(rule, n).whole_rule();
}

}  // namespace clew::content
