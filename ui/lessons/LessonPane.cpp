#include "ui/lessons/LessonPane.h"

#include "core/teaching/LessonPictures.h"
#include "ui/common/Markdown.h"
#include "ui/common/Style.h"
#include "ui/common/Theme.h"

#include <QBoxLayout>
#include <QPainter>
#include <QRegularExpression>

namespace swordsim {
namespace {

constexpr int progressHeight = 5;

/// Joins a number to its unit and a sign to its operands with spaces at which no line is broken.
QString withFiguresKeptWhole(const QString& text) {
    static const QRegularExpression unit(R"((?<=\d) (?=([nµm]?s|[kM]?Hz)(?![A-Za-z])))");
    static const QRegularExpression sign(R"((?<=\w) ([=+−×:]) (?=\w))");
    const QString space(QChar::Nbsp);
    // The odd pieces are code blocks, which stay as they are.
    QStringList pieces = text.split("```");
    for (qsizetype index = 0; index < pieces.size(); index += 2)
        pieces[index].replace(unit, space).replace(sign, space + R"(\1)" + space);
    return pieces.join("```");
}

} // namespace

LessonPane::LessonPane(Workbench& workbench, LessonPlayer& player)
    : player_(player), title_(plainLabel()), count_(plainLabel()), table_(new TruthTable(workbench, player)) {
    setAccessibleName(tr("Lesson"));
    title_->setWordWrap(true);
    text_->setAccessibleName(tr("Lesson text"));
    text_->setReadOnly(true);
    text_->setFrameShape(QFrame::NoFrame);
    text_->setFocusPolicy(Qt::TabFocus);
    text_->viewport()->setAutoFillBackground(false);
    text_->document()->setDocumentMargin(0);

    auto* again = new QPushButton(tr("Again"));
    auto* end = new QPushButton(tr("End"));
    back_->setToolTip(tr("The step before (Page Up)"));
    next_->setToolTip(tr("The next step (Page Down)"));
    again->setToolTip(tr("Set this step up afresh"));
    end->setToolTip(tr("Close the lesson"));
    connect(back_, &QPushButton::clicked, this, [this] { player_.goTo(player_.index() - 1); });
    connect(again, &QPushButton::clicked, this, [this] { player_.goTo(player_.index()); });
    connect(next_, &QPushButton::clicked, this, [this] { player_.goTo(player_.index() + 1); });
    connect(end, &QPushButton::clicked, &player, &LessonPlayer::close);
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {end, again, back_, next_}) {
        button->setAccessibleName(button->text());
        button->setFocusPolicy(Qt::TabFocus);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setMinimumHeight(32);
        buttons->addWidget(button);
    }

    auto* heading = new QHBoxLayout;
    heading->addWidget(title_, 1);
    heading->addWidget(count_, 0, Qt::AlignTop);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 12 + progressHeight, 16, 10);
    column->setSpacing(10);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->addLayout(heading);
    column->addWidget(text_, 1);
    column->addWidget(table_);
    column->addLayout(buttons);
    connect(&player, &LessonPlayer::changed, this, &LessonPane::showStep);
    onRestyle(this, [this] { showStep(); });
}

void LessonPane::showStep() {
    const Lesson* lesson = player_.lesson();
    if (!lesson)
        return;
    title_->setText(lessonText(lesson->title));
    count_->setText(QString("%1/%2").arg(player_.index() + 1).arg(lesson->steps.size()));
    setAccessibleDescription(count_->text());
    const auto pictures = [lesson](const QString& name) {
        try {
            return lessonPicture(lesson->path, name);
        } catch (const Error&) {
            return QImage(); // The text then shows the picture's name.
        }
    };
    layout()->activate();
    showMarkdown(*text_, withFiguresKeptWhole(lessonText(player_.step().text)), 12, pictures);
    back_->setEnabled(player_.index() > 0);
    next_->setEnabled(player_.index() + 1 < std::ssize(lesson->steps));
    fit();
    update();
}

void LessonPane::fit() {
    int pixels = std::clamp(width() / 17, smallestLessonType, 48);
    title_->setFont(unscaledFont(pixels, true));
    count_->setFont(unscaledFont(pixels));
    table_->fit(height() * 52 / 100, pixels);
    layout()->invalidate();
    layout()->activate();
    const std::unique_ptr<QTextDocument> trial(text_->document()->clone());
    trial->setTextWidth(text_->width());
    for (; pixels > smallestLessonType; --pixels) {
        trial->setDefaultFont(unscaledFont(pixels));
        // The lines of a code block are not wrapped, so they may make the text too wide.
        if (trial->size().height() <= text_->height() - 4 && trial->size().width() <= text_->width())
            break;
    }
    text_->setFont(unscaledFont(pixels));
}

void LessonPane::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().pane);
    if (const Lesson* lesson = player_.lesson()) {
        const auto done = static_cast<int>(width() * (player_.index() + 1) / std::ssize(lesson->steps));
        painter.fillRect(0, 0, width(), progressHeight, theme().raised);
        painter.fillRect(0, 0, done, progressHeight, theme().accent);
    }
}

} // namespace swordsim
