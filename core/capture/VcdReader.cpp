#include "core/capture/VcdReader.h"

#include "core/base/Translated.h"

#include <charconv>
#include <map>
#include <unordered_map>
#include <utility>

namespace swordsim {
namespace {

constexpr std::size_t mostVcdNames = 500'000;
constexpr std::size_t deepestVcdScope = 200;
constexpr std::int64_t widestVcdVariable = 1 << 20;
constexpr SimTime latestVcdTime = std::chrono::hours(100);

/// Gives 0 for what is no bit. The levels of VHDL count as the nearest of Verilog's.
constexpr char vcdBitOf(char letter) {
    switch (letter) {
    case '0':
    case 'l':
    case 'L':
        return '0';
    case '1':
    case 'h':
    case 'H':
        return '1';
    case 'z':
    case 'Z':
        return 'z';
    case 'x':
    case 'X':
    case 'u':
    case 'U':
    case 'w':
    case 'W':
    case '-':
        return 'x';
    default:
        return 0;
    }
}

std::optional<std::int64_t> vcdNumber(std::string_view digits) {
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    const bool isWhole = error == std::errc() && end == digits.data() + digits.size();
    return isWhole && number >= 0 ? std::optional(number) : std::nullopt;
}

Recording::Variable::Kind vcdKindOf(std::string_view type) {
    using Kind = Recording::Variable::Kind;
    if (type == "parameter")
        return Kind::Parameter;
    if (type == "integer" || type == "int")
        return Kind::Integer;
    return type == "reg" || type == "logic" || type == "bit" || type == "real" ? Kind::Register : Kind::Wire;
}

class VcdReader {
public:
    VcdReader(std::string_view text, const std::string& file) : text_(text), file_(file) {}

    Recording read() {
        if (text_.starts_with("\xEF\xBB\xBF"))
            next_ = 3;
        readDefinitions();
        readChanges();
        for (RecordedWave& wave : recording_.waves)
            wave.extendTo(recording_.known().to);
        return std::move(recording_);
    }

private:
    struct Target {
        int wave = 0;
        bool isEvent = false;
    };

    [[noreturn]] void fail(const std::string& message) const {
        throw Error({file_, 1 + static_cast<int>(std::ranges::count(text_.substr(0, next_), '\n'))}, message);
    }

    static std::string quoted(std::string_view word) { return "'" + std::string(word.substr(0, 40)) + "'"; }

    /// Empty at the end of the text.
    std::string_view nextWord() {
        const auto isBlank = [this](std::size_t at) { return static_cast<unsigned char>(text_[at]) <= ' '; };
        std::size_t begin = next_;
        while (begin < text_.size() && isBlank(begin))
            ++begin;
        std::size_t end = begin;
        while (end < text_.size() && !isBlank(end))
            ++end;
        next_ = end;
        return {text_.data() + begin, end - begin};
    }

    /// Of a long comment, only the first few.
    std::vector<std::string_view> wordsUpToEnd() {
        std::vector<std::string_view> words;
        for (std::string_view word = nextWord(); !word.empty() && word != "$end"; word = nextWord())
            if (words.size() < 16)
                words.push_back(word);
        return words;
    }

    void readDefinitions() {
        for (std::string_view keyword = nextWord(); keyword != "$enddefinitions"; keyword = nextWord()) {
            if (keyword.empty())
                fail(translated("the file ends before $enddefinitions, so it has no waveforms"));
            if (!keyword.starts_with('$'))
                fail(translated("this is not a VCD file: a keyword such as $var must stand here"));
            const std::vector<std::string_view> words = wordsUpToEnd();
            if (keyword == "$timescale")
                readTimescale(words);
            else if (keyword == "$scope")
                enterScope(words.size() < 2 ? "" : words[1]);
            else if (keyword == "$upscope" && !open_.empty())
                open_.pop_back();
            else if (keyword == "$var")
                addVariable(words);
            if (recording_.variables.size() + recording_.scopes.size() > mostVcdNames)
                fail(translated("there are more than the limit of %1 signals and scopes", mostVcdNames));
        }
    }

    void readTimescale(const std::vector<std::string_view>& words) {
        std::string scale;
        for (const std::string_view word : words)
            scale += word;
        const std::size_t unit = std::min(scale.find_first_not_of("0123456789"), scale.size());
        const std::int64_t count = vcdNumber(scale.substr(0, unit)).value_or(0);
        std::int64_t femtoseconds = 1;
        for (const char* name : {"fs", "ps", "ns", "us", "ms", "s"}) {
            if (scale.substr(unit) == name && count >= 1 && count <= 1000) {
                femtosecondsPerTick_ = count * femtoseconds;
                return;
            }
            femtoseconds *= 1000;
        }
        fail(translated("%1 is not a time scale, such as 1ns", quoted(scale)));
    }

    int currentScope() const { return open_.empty() ? -1 : open_.back(); }

    void enterScope(std::string_view name) {
        if (open_.size() == deepestVcdScope)
            fail(translated("scopes are nested deeper than the limit of %1", deepestVcdScope));
        const int parent = currentScope();
        const auto [scope, isNew] = scopes_.try_emplace({parent, name}, static_cast<int>(recording_.scopes.size()));
        if (isNew)
            recording_.scopes.push_back({std::string(name), parent});
        open_.push_back(scope->second);
    }

    void addVariable(const std::vector<std::string_view>& words) {
        if (words.size() < 4)
            fail(translated("$var needs a type, a width, a code and a name"));
        const std::string_view type = words[0];
        const std::optional<std::int64_t> width = vcdNumber(words[1]);
        if (!width || *width > widestVcdVariable)
            fail(translated("%1 is not a width from 1 to %2", quoted(words[1]), widestVcdVariable));

        std::string name(words[3].substr(words[3].starts_with('\\') ? 1 : 0));
        for (std::size_t index = 4; index < words.size(); ++index)
            name += words[index];
        // A range only repeats the width. A single index stays, since it tells the bits or words of one name apart.
        const std::size_t bracket = name.rfind('[');
        if (bracket != std::string::npos && bracket > 0 && name.find(':', bracket) != std::string::npos)
            name.erase(bracket);

        const bool isEvent = type == "event";
        const bool isText = isEvent || type == "string" || type.find("real") != std::string_view::npos;
        const auto [target, isNew] =
            targets_.try_emplace(words[2], Target{static_cast<int>(recording_.waves.size()), isEvent});
        if (isNew)
            recording_.waves.emplace_back(isText ? 0 : static_cast<int>(*width));
        recording_.variables.push_back({name, vcdKindOf(type), currentScope(), target->second.wave});
    }

    void readChanges() {
        for (std::string_view word = nextWord(); !word.empty(); word = nextWord()) {
            if (word == "$comment") {
                wordsUpToEnd();
                continue;
            }
            try {
                if (word.starts_with('#'))
                    readTime(word);
                else if (!word.starts_with('$'))
                    readChange(word);
            } catch (const Error&) {
                // A simulator that was stopped leaves half a line.
                if (next_ < text_.size())
                    throw;
            }
        }
        begin();
    }

    /// Until its first value, a signal is unknown.
    void begin() {
        if (std::exchange(hasBegun_, true))
            return;
        recording_.begin = recording_.end;
        for (RecordedWave& wave : recording_.waves)
            wave.append(recording_.begin, RecordedWave::allUnknown);
    }

    void readTime(std::string_view word) {
        const std::optional<std::int64_t> ticks = vcdNumber(word.substr(1));
        if (!ticks)
            fail(translated("%1 is not a time", quoted(word)));
        __extension__ const __int128 picoseconds = (static_cast<__int128>(*ticks) * femtosecondsPerTick_ + 500) / 1000;
        if (picoseconds > latestVcdTime.count())
            fail(translated("this time is past the limit of 100 hours"));
        const SimTime time(static_cast<std::int64_t>(picoseconds));
        if (time < recording_.end)
            fail(translated("this time is earlier than the one before it"));
        recording_.end = time;
        begin();
    }

    void readChange(std::string_view word) {
        begin();
        const char first = word.front();
        const bool isScalar = vcdBitOf(first) != 0;
        const bool isVector = first == 'b' || first == 'B';
        if (!isScalar && !isVector && std::string_view("rRsS").find(first) == std::string_view::npos)
            fail(translated("%1 is neither a time nor a value", quoted(word)));
        const std::string_view code = isScalar && word.size() > 1 ? word.substr(1) : nextWord();
        const auto target = targets_.find(code);
        if (target == targets_.end())
            fail(translated("no $var has the code %1", quoted(code)));

        RecordedWave& wave = recording_.waves[target->second.wave];
        const std::string_view value = isScalar ? word.substr(0, 1) : word.substr(1);
        if (target->second.isEvent)
            countEvent(wave);
        else if (wave.width() == 0)
            wave.appendText(recording_.end, value);
        else if (isScalar && (first == '0' || first == '1'))
            wave.append(recording_.end, first - '0');
        else if (isScalar || isVector)
            wave.appendBits(recording_.end, checkedBits(value));
        else
            fail(translated("the signal with the code %1 is made of bits, but this value is not", quoted(code)));
    }

    /// An event has no value, so its wave counts how often it has happened after the start.
    void countEvent(RecordedWave& wave) const {
        const bool isStart = recording_.end == recording_.begin;
        wave.append(recording_.end, isStart ? 0 : static_cast<std::int64_t>(wave.trace().size()));
    }

    std::string_view checkedBits(std::string_view letters) {
        bits_.assign(letters);
        std::ranges::transform(bits_, bits_.begin(), vcdBitOf);
        if (bits_.empty() || bits_.find('\0') != std::string::npos)
            fail(translated("%1 is not a value made of 0, 1, x and z", quoted(letters)));
        return bits_;
    }

    std::string_view text_;
    const std::string& file_;
    std::size_t next_ = 0;
    std::int64_t femtosecondsPerTick_ = 1'000'000;
    std::vector<int> open_;
    std::map<std::pair<int, std::string_view>, int> scopes_;
    std::unordered_map<std::string_view, Target> targets_;
    std::string bits_;
    bool hasBegun_ = false;
    Recording recording_;
};

} // namespace

Recording readVcd(std::string_view text, const std::string& file) {
    return VcdReader(text, file).read();
}

} // namespace swordsim
