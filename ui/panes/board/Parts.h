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

// What those share. Lengths are in board units.
constexpr double letteringHeight = 11;
constexpr double roleHeight = 17;

QRectF areaOf(const PartSpec& part);
QString look(const PartSpec& part, std::string_view key, const QString& otherwise = {});
/// The places, from the left, of the LEDs that the design can light.
std::vector<int> connectedLamps(const PartSpec& part);
/// The nth of `count` equal columns.
QRectF columnOf(const QRectF& area, int index, int count);
QRectF squareAt(QPointF centre, double side);
QBrush steel(const QRectF& area);
void fillRounded(QPainter& painter, const QRectF& area, double radius, const QBrush& brush);
void fillDisc(QPainter& painter, QPointF centre, double radius, const QBrush& brush);
/// Centred, as high as `area`, and narrowed if it would not fit.
void drawLettering(QPainter& painter, const QRectF& area, const QString& text, const QColor& colour, bool bold = false);
double letteringWidth(const QString& text, double height);
/// A round cap on a steel square.
void drawPushButton(QPainter& painter, const QRectF& area, const QColor& cap, bool down);

} // namespace swordsim
