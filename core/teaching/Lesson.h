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
        /// Rings on the Karnaugh map of the first output. Each has 0, 1 or - for every input.
        std::vector<Quoted> groups;
    };
    /// A few lines of a source file. They are found by their text, so that edits elsewhere in the file do no harm.
    struct Excerpt {
        Quoted file;
        std::string from; ///< A part of the first line.
        int lines = 1;
        std::vector<Quoted> marks; ///< Lines that contain one of these are highlighted.
    };
    struct Schematic {
        Quoted instance; ///< The empty path stands for the top.
        std::vector<Quoted> marks;
    };
    struct Bench {
        Quoted name;
        QString folder;             ///< Empty for that of the step's design.
        std::vector<Quoted> traces; ///< The paths of the signals to show. Without any, the bench's own are shown.
        TimeWindow window;          ///< Empty for the whole run.
        SimTime at{};               ///< Where the marker stands.
    };
    /// The names of panes, row by row from the top.
    using Rows = std::vector<std::vector<std::string>>;
    /// Something that a step's text says, in a form that can be checked.
    struct Claim {
        enum class Kind { That, Lamps, Hz, Edges, Decoder, Column, Pixel, Monitor, Wave };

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
        Rows rows{{"monitor"}, {"board"}};
        bool showsRaster = false;
        std::vector<Probe> channels;
        std::optional<Quoted> trigger;
        Trigger::Kind edge = Trigger::Kind::Rising;
        SimTime span = std::chrono::milliseconds(20);
        Table table;
        Schematic schematic;
        std::optional<Bench> bench;
    };
    /// It depends on no other step, so steps can be shown in any order.
    struct Step : Setup {
        std::string text;            ///< Markdown.
        std::optional<double> speed; ///< Empty to stay paused.
        TimeWindow window;           ///< What the analyzer shows while paused.
        std::vector<Quoted> highlights;
        std::optional<Area> outline;
        std::optional<Area> zoom; ///< The part of the monitor's picture that is magnified.
        std::optional<Excerpt> code;
        std::optional<Quoted> picture;
        std::vector<Claim> claims;
    };

    static constexpr int newestFormat = 2;
    static constexpr qint64 largestFile = 1 << 20;
    static constexpr int mostCodeLines = 24;

    QString path;
    std::string title;
    std::vector<Step> steps;

    /// Throws Error, with file and line. What depends on a design is left to Stage.
    static Lesson read(const QString& path);
    /// The same for the contents that the file at `path` has, or is going to have.
    static Lesson parse(const QByteArray& contents, const QString& path);
    /// How far the run of a step's script must reach to serve all steps that share it.
    SimTime reachOf(const Step& step) const;
};

/// The names that a step's rows may have.
const QStringList& lessonPanes();
/// The files of the lessons that came with the program, in the order of a course.
QStringList builtInLessons();
/// Goes by the name alone: a TOML file that is no design's.
bool isLessonFile(const QString& path);

} // namespace swordsim
