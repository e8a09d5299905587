#include "ui/lessons/KarnaughMap.h"

#include "ui/common/Style.h"
#include "ui/state/Wording.h"

#include <QMouseEvent>
#include <QPainter>

namespace swordsim {
namespace {

// These lengths are counted in cells.
constexpr double mapHeadingRoom = 1.1;
constexpr double mapTermsRoom = 2.9;

/// Neighbours differ in one bit. For two bits or fewer, the same rule also leads from the code back to the place.
int grayCode(int place) {
    return place ^ (place >> 1);
}

/// Such as "~s & a" for the group "01-".
QString termOfGroup(const Lesson::Table& table, const std::string& group) {
    QStringList factors;
    for (std::size_t input = 0; input < group.size(); ++input)
        if (group[input] != '-')
            factors << (group[input] == '0' ? "~" : "") + qt(table.inputs[input].label);
    return factors.isEmpty() ? "1" : factors.join(" & ");
}

/// The stretches of one axis that a group covers, each as its first place and its length. A group that goes round
/// the edge reaches over both ends.
QList<std::pair<int, int>> stretchesOfGroup(const std::string& bits) {
    const int count = 1 << bits.size();
    QList<int> places;
    for (int place = 0; place < count; ++place)
        if (isInGroup(bits, grayCode(place)))
            places << place;
    const auto length = static_cast<int>(places.size());
    if (places.back() - places.front() >= length)
        return {{-1, 2}, {count - 1, 2}};
    return {{places.front(), length}};
}

} // namespace

KarnaughMap::KarnaughMap(Workbench& workbench, const LessonPlayer& player) : workbench_(workbench), player_(player) {
    setCursor(Qt::PointingHandCursor);
    connect(&player, &LessonPlayer::changed, this, [this] {
        lit_ = -1;
        follow();
        update();
    });
    connect(&workbench, &Workbench::viewChanged, this, &KarnaughMap::follow);
}

bool KarnaughMap::hasMap() const {
    return player_.stage() && rowBits() >= 1 && columnBits() <= 2;
}

void KarnaughMap::follow() {
    if (!hasMap() || !workbench_.view())
        return;
    const int current = rowOfSwitches(player_.step().table, workbench_.view()->board);
    if (std::exchange(lit_, current) == current)
        return;
    setAccessibleDescription(tr("Row %1").arg(lit_ + 1));
    update();
}

double KarnaughMap::side() const {
    const double terms = player_.step().table.groups.empty() ? 0.4 : mapTermsRoom;
    const double across = mapHeadingRoom + (1 << columnBits()) + terms;
    const double down = mapHeadingRoom + (1 << rowBits()) + 0.3;
    return std::min({width() / across, height() / down, static_cast<double>(px(90))});
}

QRectF KarnaughMap::grid() const {
    const double terms = player_.step().table.groups.empty() ? 0 : mapTermsRoom;
    QRectF cells(0, 0, side() * (1 << columnBits()), side() * (1 << rowBits()));
    cells.moveCenter(QRectF(rect()).center() + QPointF(mapHeadingRoom - terms, mapHeadingRoom - 0.3) * side() / 2);
    return cells;
}

QRectF KarnaughMap::cellOf(int row) const {
    const QPointF place(grayCode(row % (1 << columnBits())), grayCode(row >> columnBits()));
    return {grid().topLeft() + place * side(), QSizeF(side(), side())};
}

void KarnaughMap::paintHeadings(QPainter& painter) const {
    const auto write = [&](double x, double y, const QString& text) {
        const QPointF centre = grid().topLeft() + QPointF(x, y) * side();
        painter.drawText(QRectF(centre, QSizeF()), Qt::AlignCenter | Qt::TextDontClip, text);
    };
    const auto code = [](int place, int bits) { return QString("%1").arg(grayCode(place), bits, 2, QChar('0')); };
    painter.setPen(theme().dimText);
    for (int place = 0; place < 1 << columnBits(); ++place)
        write(place + 0.5, -0.36, code(place, columnBits()));
    for (int place = 0; place < 1 << rowBits(); ++place)
        write(-0.42, place + 0.5, code(place, rowBits()));

    QStringList labels;
    for (const Lesson::Probe& input : player_.step().table.inputs)
        labels << qt(input.label);
    painter.setPen(theme().text);
    write((1 << columnBits()) / 2.0, -0.82, labels.mid(rowBits()).join(' '));
    write(-0.55, -0.1, labels.first(rowBits()).join(' '));
}

void KarnaughMap::paintGroup(QPainter& painter, int index) const {
    constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    const Lesson::Table& table = player_.step().table;
    const std::string& group = table.groups[index].text;
    const QColor colour = theme().traces[index % theme().traces.size()];
    painter.setPen(QPen(colour, std::max(side() / 18, 2.0), styles[index % styles.size()]));
    painter.setBrush(faded(colour, 0.1));

    // Each ring has an inset of its own, so that rings on the same cells can be told apart.
    const double inset = side() * (0.05 + 0.055 * (index % 4));
    const double reach = side() * 0.14;
    painter.setClipRect(grid().adjusted(-reach, -reach, reach, reach));
    for (const auto& [top, height] : stretchesOfGroup(group.substr(0, rowBits()))) {
        for (const auto& [left, width] : stretchesOfGroup(group.substr(rowBits()))) {
            const QRectF cells(grid().topLeft() + QPointF(left, top) * side(), QSizeF(width, height) * side());
            painter.drawRoundedRect(cells.adjusted(inset, inset, -inset, -inset), side() / 4, side() / 4);
        }
    }
    painter.setClipping(false);

    const double pitch = std::min(side() * 0.7, grid().height() / static_cast<double>(table.groups.size()));
    const QPointF start(grid().right() + side() * 0.35, grid().top() + pitch * (index + 0.5));
    painter.drawLine(start, start + QPointF(side() * 0.55, 0));
    painter.drawText(QRectF(start + QPointF(side() * 0.7, 0), QSizeF()), Qt::AlignVCenter | Qt::TextDontClip,
                     termOfGroup(table, group));
}

void KarnaughMap::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().screen);
    if (!hasMap())
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(unscaledFont(std::max(qRound(side() * 0.36), smallestLessonType), true));
    paintHeadings(painter);
    const std::vector<std::vector<std::int64_t>>& truth = player_.stage()->truth;
    for (int row = 0; row < std::ssize(truth); ++row) {
        painter.setPen(theme().faintText);
        painter.setBrush(row == lit_ ? mixed(theme().pane, theme().accent, 0.45) : theme().pane);
        painter.drawRect(cellOf(row));
        painter.setPen(truth[row].front() != 0 || row == lit_ ? theme().text : theme().dimText);
        painter.drawText(cellOf(row), Qt::AlignCenter, QString::number(truth[row].front()));
    }
    for (int index = 0; index < std::ssize(player_.step().table.groups); ++index)
        paintGroup(painter, index);
}

void KarnaughMap::mousePressEvent(QMouseEvent* event) {
    for (int row = 0; hasMap() && row < std::ssize(player_.stage()->truth); ++row)
        if (cellOf(row).contains(event->position()))
            for (const Action& action : actionsOfRow(player_.step().table, row))
                workbench_.act(action);
}

} // namespace swordsim
