#pragma once

#include "core/board/Action.h"
#include "core/board/Ps2Link.h"

namespace swordsim {

/// A PS/2 mouse with three buttons and no wheel.
class Mouse {
public:
    void move(const MouseMove& move);
    /// What follows the acknowledgement of a command; `argument` is the byte after it, for those that take one.
    Ps2Bytes obey(std::uint8_t command, std::uint8_t argument);

    /// The design has enabled reports, or said that it will ask for each.
    bool reports() const { return settings_.enabled || settings_.remote; }
    bool hasNews() const { return settings_.enabled && !settings_.remote && !strokes_.empty(); }
    SimTime sampleInterval() const { return Clock(settings_.sampleHz).period(); }
    /// Takes as much of the movement as one packet holds.
    Ps2Bytes takePacket();
    unsigned buttons() const { return buttons_; }

private:
    struct Settings {
        bool enabled = false;
        bool remote = false;
        bool scaled = false;
        std::uint8_t resolution = 2;
        std::uint8_t sampleHz = 100;
    };
    /// Movement that has not been sent yet. Each change of the buttons starts a new stroke, so that no click is lost.
    struct Stroke {
        std::int64_t right = 0;
        std::int64_t up = 0;
        unsigned buttons = 0;
    };

    Ps2Bytes status() const;
    int takeCounts(std::int64_t& distance) const;

    Settings settings_;
    std::vector<Stroke> strokes_;
    unsigned buttons_ = 0;
};

} // namespace swordsim
