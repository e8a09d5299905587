#pragma once

#include "core/board/PinPorts.h"
#include "ui/panes/board/BoardScene.h"

namespace swordsim {

// One function draws each kind of part, inside the part's area. docs/board-format.md lists the `look` entries that they
// read.
void addSwitches(BoardScene& scene, const PartSpec& part);
void addButtons(BoardScene& scene, const PartSpec& part);
void addKeyMatrix(BoardScene& scene, const PartSpec& part);
void addLeds(BoardScene& scene, const PartSpec& part);
void addDigits(BoardScene& scene, const PartSpec& part);
void addBuzzer(BoardScene& scene, const PartSpec& part);
void addSocket(BoardScene& scene, const PartSpec& part);
void addDecoration(BoardScene& scene, const PartSpec& part);

// A part with the layout "named" has only what the design uses, in equal cells with large names.
struct NamedCells {
    int count = 0;
    QSizeF cell;
    double heading = 0; ///< The height of a tag above all the cells.
};
NamedCells namedControls(const BoardRoles& roles, const PartSpec& part);
NamedCells namedLeds(const BoardRoles& roles, const PartSpec& part);
/// The cells fill the part's area, in as many rows as it has room for.
QRectF namedCell(const PartSpec& part, const NamedCells& cells, int place);

// The drawing functions share the following. Lengths are in board units.
constexpr double letteringHeight = 11;
/// The height of the text in a tag, and of all text in a close-up.
constexpr double largeLetteringHeight = 14;
constexpr double roleHeight = 17;
/// A cell grows with its tag up to this width. Then the text is narrowed.
constexpr double widestTag = 130;

QRectF areaOf(const PartSpec& part);
QString look(const PartSpec& part, std::string_view key, const QString& otherwise = {});
/// The nth of `count` equal columns.
QRectF columnOf(const QRectF& area, int index, int count);
QRectF squareAt(QPointF centre, double side);
QBrush steel(const QRectF& area);
void fillRounded(QPainter& painter, const QRectF& area, double radius, const QBrush& brush);
void fillDisc(QPainter& painter, QPointF centre, double radius, const QBrush& brush);
/// Draws the text in the middle of `area`, and as high as it. Text that would not fit is made narrower.
void drawLettering(QPainter& painter, const QRectF& area, const QString& text, const QColor& colour, bool bold = false);
double letteringWidth(const QString& text, double height);
double tagWidth(const QString& text);
/// Draws a round cap on a steel square.
void drawPushButton(QPainter& painter, const QRectF& area, const QColor& cap, bool down);

} // namespace swordsim
