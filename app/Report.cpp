#include "app/Report.h"

#include "app/Commands.h"
#include "core/teaching/Claims.h"

#include <QJsonArray>

#include <cmath>

namespace swordsim {
namespace {

using State = MonitorStatus::State;

QJsonValue vgaOf(const MonitorStatus& monitor) {
    if (monitor.state != State::Locked)
        return QJsonValue::Null;
    return QJsonObject{{"width", monitor.mode->horizontal.visible},
                       {"height", monitor.mode->vertical.visible},
                       {"hs_hz", rounded(monitor.hsHz)},
                       {"vs_hz", rounded(monitor.vsHz)},
                       {"frames", static_cast<qint64>(monitor.frames)}};
}

void addLamps(QJsonObject& report, const BoardSpec& spec, const BoardView& board) {
    QJsonObject digits;
    QJsonObject leds;
    for (const PartSpec& part : spec.parts) {
        const QString name = QString::fromStdString(part.name).section('.', -1);
        if (showsDigits(part))
            digits[name] = readDigits(board.glow.at(part.name)).c_str();
        if (showsLeds(part))
            leds[name] = readLeds(board.glow.at(part.name)).c_str();
    }
    report["digits"] = digits;
    report["leds"] = leds;
}

void addInspectors(QJsonObject& report, const Design& design, const StateView& state,
                   const std::vector<Probe>& probes) {
    const Manifest& manifest = design.manifest();
    const Inspection inspection = design.inspectors().read(state);
    QJsonObject values;
    for (std::size_t i = 0; i < manifest.values.size(); ++i)
        values[manifest.values[i].name.c_str()] = toJson(inspection.values[i].cells[0]);
    for (const Probe& probe : probes)
        values[probe.text().c_str()] = probe.read(state);
    report["values"] = values;

    QJsonObject tables;
    for (std::size_t i = 0; i < manifest.tables.size(); ++i) {
        QJsonArray rows;
        for (const Row& row : inspection.tables[i]) {
            QJsonObject cells{{"slot", manifest.tables[i].first + rows.size()}};
            for (std::size_t column = 0; column < row.cells.size(); ++column)
                cells[manifest.tables[i].columns[column].name.c_str()] = toJson(row.cells[column]);
            rows.append(cells);
        }
        tables[manifest.tables[i].name.c_str()] = rows;
    }
    report["tables"] = tables;
}

} // namespace

QJsonObject reportOf(Simulation& simulation, double speed, const std::vector<Probe>& probes) {
    const Design& design = simulation.design();
    const BoardView board = simulation.boardView();
    const MonitorStatus monitor = simulation.monitor().status(simulation.now());
    QJsonObject report{{"design", design.name().c_str()},
                       {"board", design.board().id.c_str()},
                       {"time_s", seconds(simulation.now())},
                       {"speed", rounded(speed)},
                       {"vga", vgaOf(monitor)},
                       {"buzzer_hz", board.buzzerHz ? QJsonValue(rounded(*board.buzzerHz)) : QJsonValue::Null}};
    if (monitor.state != State::Locked)
        report["monitor"] = monitorTrouble(monitor);
    report["uart"] = QString(bytesSentBy(board).toHex(' ').toUpper());
    report["warnings"] = QJsonArray::fromStringList(warningsOfBoard(simulation));
    addLamps(report, design.board(), board);
    addInspectors(report, design, simulation.state(), probes);
    return report;
}

QString monitorTrouble(const MonitorStatus& monitor) {
    if (monitor.state != State::OutOfRange)
        return "no signal";
    return QString::asprintf("out of range: HS %.3f kHz and VS %.2f Hz, where %dx%d has %.3f kHz and %.2f Hz",
                             monitor.hsHz / 1000, monitor.vsHz, monitor.mode->horizontal.visible,
                             monitor.mode->vertical.visible, monitor.mode->lineHz() / 1000, monitor.mode->frameHz());
}

QString reportText(const QJsonObject& report, const MonitorStatus& monitor) {
    const auto text = [](const QJsonValue& value) {
        return value.isArray() ? value.toVariant().toStringList().join(' ') : value.toVariant().toString();
    };
    QStringList lines{
        QString("%1 on %2: %3 s at %4x real time")
            .arg(text(report["design"]), text(report["board"]), text(report["time_s"]), text(report["speed"]))};
    const auto add = [&](const QString& name, const QString& value) {
        lines.append(name.leftJustified(14) + ' ' + value);
    };

    const QJsonValue vga = report["vga"];
    add("monitor", vga.isNull()
                       ? monitorTrouble(monitor)
                       : QString("%1x%2, %3 Hz, %4 frames")
                             .arg(text(vga["width"]), text(vga["height"]), text(vga["vs_hz"]), text(vga["frames"])));
    add("buzzer", report["buzzer_hz"].isNull() ? "silent" : text(report["buzzer_hz"]) + " Hz");
    if (!report["uart"].toString().isEmpty())
        add("uart", text(report["uart"]));
    for (const QString group : {"digits", "leds"})
        for (const QString& name : report[group].toObject().keys())
            add(group + '.' + name, '[' + text(report[group][name]) + ']');
    for (const QString& name : report["values"].toObject().keys())
        add(name, text(report["values"][name]));
    for (const auto& warning : report["warnings"].toArray())
        add("warning", warning.toString());
    return lines.join('\n');
}

} // namespace swordsim
