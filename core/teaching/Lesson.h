#pragma once

#include "core/capture/Trigger.h"
#include "core/design/Inspectors.h"

#include <QStringList>

namespace swordsim {

/// A guided lesson, as its file has it; docs/lessons.md explains each entry.
struct Lesson {
    /// A channel of the analyzer, or a column of a truth table.
    struct Probe {
        Quoted read; ///< An expression, or a decoder's title.
        std::string label;
        Radix radix = Radix::Natural;
        bool isAnalog = false;
        bool isDecoder = false;
    };
    struct Table {
        std::vector<Probe> inputs; ///< Switches. The first is the top bit of the row's number.
        std::vector<Probe> outputs;
    };
    /// Something that a step's text says, in a form that can be checked.
    struct Claim {
        enum class Kind { That, Lamps, Hz, Edges, Decoder, Column, Pixel, Monitor };

        Kind kind = Kind::That;
        Quoted subject;
        std::string is;
        SimTime at{};
    };
    /// What a step takes over from the one before, unless it names a design.
    struct Setup {
        Quoted design;
        QString folder; ///< Empty for a built-in design.
        Quoted script;  ///< Its place is that of its first line.
        SimTime at{};
        std::vector<std::string> panes{"board"};
        bool showsRaster = false;
        std::vector<Probe> channels;
        std::optional<Quoted> trigger;
        Trigger::Kind edge = Trigger::Kind::Rising;
        SimTime span = std::chrono::milliseconds(20);
        Table table;
    };
    /// It depends on no other step, so steps can be shown in any order.
    struct Step : Setup {
        std::string text;            ///< Markdown.
        std::optional<double> speed; ///< Empty to stay paused.
        TimeWindow window;           ///< What the analyzer shows while paused.
        std::vector<Quoted> highlights;
        std::optional<Area> outline;
        std::vector<Claim> claims;
    };

    QString path;
    std::string title;
    std::vector<Step> steps;

    /// Throws Error, with file and line. What depends on a design is left to Stage.
    static Lesson read(const QString& path);
    /// How far the run of a step's script must reach to serve all steps that share it.
    SimTime reachOf(const Step& step) const;
};

/// The files of the lessons that came with the program, in the order of a course.
QStringList builtInLessons();
/// Goes by the name alone: a TOML file that is no design's.
bool isLessonFile(const QString& path);

} // namespace swordsim
