#include "core/base/Translated.h"
#include "core/files/Files.h"
#include "core/teaching/MarkingReport.h"

#include <QDir>
#include <QXmlStreamWriter>

#include <array>

namespace swordsim {
namespace {

constexpr const char* marksPageStyle = R"(
:root { color-scheme: light dark; --good: #1a7f37; --bad: #cf222e; --line: #8884; }
@media (prefers-color-scheme: dark) { :root { --good: #56d364; --bad: #ff7b72; } }
body { font: 16px/1.45 system-ui, sans-serif; max-width: 64em; margin: 2em auto; padding: 0 1em; }
h2 { margin: 0 0 .4em; } h3 { font-size: 1em; margin: .8em 0 .2em; } ul { margin: 0; padding-left: 1.2em; }
h2, li, td, .problem { overflow-wrap: anywhere; }
table { border-collapse: collapse; margin-bottom: 1em; }
th, td { text-align: left; padding: .2em 1.4em .2em 0; border-bottom: 1px solid var(--line); }
section { display: flex; flex-wrap: wrap; gap: 1.5em; border-top: 2px solid var(--line); padding: 1.2em 0; }
.findings { flex: 1 1 24em; } .shown { flex: 0 0 320px; }
figure { margin: 0 0 .6em; } figcaption, .note { opacity: .75; font-size: .875em; }
img, svg { display: block; max-width: 320px; background: #111; border-radius: 4px; }
.good { color: var(--good); } .bad, .problem { color: var(--bad); }
.problem { white-space: pre-wrap; } .value { font-family: ui-monospace, monospace; }
)";

/// The outlines of segments a to g and of the point, for a digit in a cell of 36 by 52.
constexpr std::array segmentPaths{"M10 7h14", "M27 10v13", "M27 29v13", "M10 45h14",
                                  "M7 29v13", "M7 10v13",  "M10 26h14", "M33 46h.1"};

/// All text goes through the XML writer, which escapes it. So a name or a message can never become markup.
class MarksPage {

public:
    MarksPage(const QString& folder, const MarkingScript& script, const std::vector<Mark>& marks)
        : folder_(folder), script_(script), claims_(script.script.claims), marks_(marks) {}

    QString write() {
        html_.writeDTD("<!DOCTYPE html>\n");
        open("html");
        writeHead();
        open("body");
        element("h1", title());
        writeOverview();
        writeClaims();
        for (std::size_t index = 0; index < marks_.size(); ++index)
            writeHandIn(index);
        html_.writeEndDocument();
        return text_;
    }

private:
    using Attributes = std::initializer_list<std::pair<const char*, QString>>;

    void open(const char* tag, Attributes attributes = {}) {
        html_.writeStartElement(tag);
        for (const auto& [name, value] : attributes)
            html_.writeAttribute(name, value);
    }
    void close() { html_.writeEndElement(); }
    void emptyElement(const char* tag, Attributes attributes) {
        open(tag, attributes);
        close();
    }
    void element(const char* tag, QAnyStringView text, Attributes attributes = {}) {
        open(tag, attributes);
        html_.writeCharacters(text.toString());
        close();
    }
    void openTable(const std::vector<std::string>& headings) {
        open("table");
        open("tr");
        for (const std::string& heading : headings)
            element("th", heading);
        close();
    }

    std::string title() const { return translated("Marks by %1", script_.name); }
    static QString anchorOf(std::size_t index) { return QString("hand-in-%1").arg(index + 1); }

    void writeHead() {
        open("head");
        emptyElement("meta", {{"charset", "utf-8"}});
        emptyElement("meta", {{"name", "viewport"}, {"content", "width=device-width, initial-scale=1"}});
        element("title", title());
        element("style", marksPageStyle);
        close();
    }

    static QString styleOf(const Mark& mark) { return mark.isRight() ? "good" : "bad"; }

    void writeOverview() {
        openTable({translated("Hand-in"), translated("Passed"), translated("Result"), translated("Warnings")});
        for (std::size_t index = 0; index < marks_.size(); ++index) {
            const Mark& mark = marks_[index];
            open("tr");
            open("td");
            element("a", mark.handIn.name, {{"href", '#' + anchorOf(index)}});
            close();
            element("td", QString("%1 / %2").arg(mark.passed()).arg(claims_.size()));
            element("td", mark.outcome(), {{"class", styleOf(mark)}});
            element("td", QString::number(mark.warnings.size()));
            close();
        }
        close();
    }

    void writeClaimCells(const Claim& claim) {
        element("td", exactTime(claim.when));
        element("td", claim.subject);
        element("td", claim.expected, {{"class", "value"}});
    }

    /// A claim that nearly everyone fails points to the task or the script, and not to the students.
    void writeClaims() {
        openTable({translated("Time"), translated("Claim"), translated("Expected"), translated("Hand-ins that pass")});
        for (std::size_t claim = 0; claim < claims_.size(); ++claim) {
            const auto passing = std::ranges::count_if(marks_, [&](const Mark& mark) { return mark.passes(claim); });
            open("tr");
            writeClaimCells(claims_[claim]);
            element("td", QString("%1 / %2").arg(passing).arg(marks_.size()));
            close();
        }
        close();
    }

    void writeHandIn(std::size_t index) {
        const Mark& mark = marks_[index];
        open("section", {{"id", anchorOf(index)}});
        open("div", {{"class", "findings"}});
        element("h2", mark.handIn.name);
        element("div", mark.outcome(), {{"class", styleOf(mark)}});
        if (!mark.board.isEmpty())
            element("div", translated("Board: %1", mark.board), {{"class", "note"}});
        if (!mark.problem.isEmpty())
            element("p", mark.problem, {{"class", "problem"}});
        writeFailedClaims(mark);
        writeWarnings(mark);
        close();
        if (!mark.picture.isEmpty() || !mark.lamps.empty()) {
            open("div", {{"class", "shown"}});
            writePicture(index);
            for (const Mark::Lamps& lamps : mark.lamps)
                writeLamps(lamps);
            close();
        }
        close();
    }

    void writeFailedClaims(const Mark& mark) {
        const auto isChecked = [](const std::optional<Claim::Verdict>& verdict) { return verdict.has_value(); };
        if (mark.failed() == 0 || std::ranges::none_of(mark.verdicts, isChecked))
            return;
        element("h3", translated("Failed claims"));
        openTable({translated("Time"), translated("Claim"), translated("Expected"), translated("Found")});
        for (std::size_t claim = 0; claim < claims_.size(); ++claim) {
            if (mark.passes(claim))
                continue;
            const std::optional<Claim::Verdict>& verdict = mark.verdicts[claim];
            open("tr");
            writeClaimCells(claims_[claim]);
            element("td", verdict ? verdict->found : translated("never checked"), {{"class", "value bad"}});
            close();
        }
        close();
    }

    void writeWarnings(const Mark& mark) {
        if (mark.warnings.isEmpty())
            return;
        element("h3", translated("Warnings"));
        open("ul");
        for (const QString& warning : mark.warnings)
            element("li", warning);
        close();
    }

    void writePicture(std::size_t index) {
        if (marks_[index].picture.isEmpty())
            return;
        // The file has a number, since a hand-in's name may be anything.
        const QString file = "pictures/" + anchorOf(index) + ".png";
        folder_.mkpath("pictures");
        writeFile(folder_.filePath(file), marks_[index].picture);
        const QString caption = QString::fromStdString(translated("The monitor at the end"));
        open("figure");
        open("a", {{"href", file}});
        emptyElement("img", {{"src", file}, {"alt", caption}, {"loading", "lazy"}});
        close();
        element("figcaption", caption);
        close();
    }

    void writeLamps(const Mark::Lamps& lamps) {
        const std::size_t lampsPerCell = lamps.areDigits ? segmentPaths.size() : 1;
        const QSize cell = lamps.areDigits ? QSize(36, 52) : QSize(20, 24);
        const QString width = QString::number(lamps.glow.size() / lampsPerCell * cell.width());
        const QString height = QString::number(cell.height());
        open("figure");
        open("svg", {{"width", width},
                     {"viewBox", QString("0 0 %1 %2").arg(width, height)},
                     {"stroke", lamps.areDigits ? "#ff4b3e" : "#6dff4a"},
                     {"stroke-width", lamps.areDigits ? "4" : "12"},
                     {"stroke-linecap", "round"}});
        for (std::size_t lamp = 0; lamp < lamps.glow.size(); ++lamp) {
            constexpr float darkLamp = 0.1F;
            emptyElement("path", {{"d", lamps.areDigits ? segmentPaths[lamp % lampsPerCell] : "M10 12h.1"},
                                  {"transform", QString("translate(%1)").arg(lamp / lampsPerCell * cell.width())},
                                  {"opacity", QString::number(std::clamp(lamps.glow[lamp], darkLamp, 1.0F), 'g', 2)}});
        }
        close();
        const QString caption = lamps.name + ' ' + lamps.text().replace(' ', '_');
        element("figcaption", caption, {{"class", "value"}});
        close();
    }

    QDir folder_;
    const MarkingScript& script_;
    const std::vector<Claim>& claims_;
    const std::vector<Mark>& marks_;
    QString text_;
    QXmlStreamWriter html_{&text_};
};

} // namespace

void writeMarksPage(const QString& folder, const MarkingScript& script, const std::vector<Mark>& marks) {
    writeFile(QDir(folder).filePath(marksPageFile), MarksPage(folder, script, marks).write().toUtf8());
}

} // namespace swordsim
