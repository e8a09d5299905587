#include "core/benches/Transcript.h"

#include <QRegularExpression>

#include <charconv>

namespace swordsim {

std::vector<BenchLine> Transcript::add(std::string_view output) {
    std::vector<BenchLine> lines;
    for (const char letter : output) {
        if (letter == '\n') {
            endLine(lines);
            continue;
        }
        if (letter == '\036')
            markStart_ = line_.size();
        line_ += letter;
        if (letter == '\037')
            endMark();
    }
    return lines;
}

std::vector<BenchLine> Transcript::finish() {
    std::vector<BenchLine> lines;
    // A simulator that was stopped may leave half a mark.
    line_.erase(markStart_.value_or(line_.size()));
    if (!line_.empty())
        endLine(lines);
    return lines;
}

void Transcript::endMark() {
    if (!markStart_)
        return;
    const std::size_t start = *std::exchange(markStart_, std::nullopt);
    const std::string_view mark = std::string_view(line_).substr(start + 1, line_.size() - start - 2);
    std::int64_t steps = 0;
    if (mark == "F")
        hasFinished_ = true;
    else if (mark == "L")
        hasReachedLimit_ = true;
    else if (std::from_chars(mark.begin(), mark.end(), steps).ec == std::errc() && steps >= 0)
        now_ = timing_.timeOfSteps(steps);
    else
        return;
    line_.erase(start);
}

void Transcript::endLine(std::vector<BenchLine>& lines) {
    // A simulator names our copy of the file, which no bench prints by itself.
    static const QRegularExpression message(
        R"((ERROR|FATAL|WARNING|INFO|%Error|%Fatal|%Warning|-Info): (swordsim_\d+_\.sv):(\d+))");
    BenchLine line{now_, std::exchange(line_, {})};
    markStart_.reset();
    const bool isAboutOurDump = line.text.starts_with("VCD info: dumpfile") ||
                                line.text.starts_with("VCD warning: array word") ||
                                line.text.starts_with("WARNING: Dump file limit");
    if (isAboutOurDump)
        return;
    if (line.text.find("swordsim_") != std::string::npos) {
        if (const auto match = message.match(QString::fromStdString(line.text)); match.hasMatch()) {
            const QString level = match.captured(1).toLower().remove('%');
            if (level == "error" || level == "fatal")
                line.kind = BenchLine::Kind::Error;
            else if (level == "warning")
                line.kind = BenchLine::Kind::Warning;
            line.where = sourceMap_.explain(Location{match.captured(2).toStdString(), match.captured(3).toInt()});
        }
        line.text = sourceMap_.explain(line.text);
    }
    errors_ += line.kind == BenchLine::Kind::Error ? 1 : 0;
    lines.push_back(std::move(line));
}

} // namespace swordsim
