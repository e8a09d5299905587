#include "ui/dialogs/MarkingDialog.h"

#include "core/files/BoardFile.h"
#include "core/teaching/MarkingReport.h"
#include "ui/common/Style.h"
#include "ui/dialogs/MarkList.h"
#include "ui/state/Wording.h"

#include <QtWidgets>

namespace swordsim {
namespace {

/// A folder beside the class's that holds no earlier report.
QString newReportFolderFor(const QString& handIns) {
    const QString stem = QDir(handIns).absolutePath() + "-marks";
    QString folder = stem;
    for (int number = 2; QFileInfo::exists(folder) && !QDir(folder).isEmpty(); ++number)
        folder = stem + '-' + QString::number(number);
    return folder;
}

QLayout* withBrowseButton(QLineEdit* field, const QString& name, QFileDialog::FileMode mode) {
    field->setAccessibleName(name);
    auto* browse = new QPushButton(MarkingDialog::tr("Browse…"));
    browse->setAutoDefault(false);
    QObject::connect(browse, &QPushButton::clicked, field, [=] {
        auto* dialog = new QFileDialog(field->window(), name, QFileInfo(field->text()).path());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setFileMode(mode);
        QObject::connect(dialog, &QFileDialog::fileSelected, field, &QLineEdit::setText);
        dialog->open();
    });
    auto* row = new QHBoxLayout;
    row->addWidget(field, 1);
    row->addWidget(browse);
    return row;
}

} // namespace

MarkingDialog::MarkingDialog(Workbench& workbench, Project& project, QWidget* parent)
    : QDialog(parent), workbench_(workbench), project_(project), script_(new QLineEdit), folder_(new QLineEdit),
      report_(new QLineEdit), board_(new QComboBox), parameters_(new QLineEdit), form_(makeForm()), list_(new MarkList),
      progress_(new QProgressBar), status_(plainLabel()), start_(new QPushButton(tr("Mark"))),
      stop_(new QPushButton(tr("Stop"))), openPage_(new QPushButton(tr("Open the report"))) {
    setWindowTitle(tr("Mark a class"));
    status_->setAccessibleName(tr("State of the marking"));
    status_->setWordWrap(true);
    status_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    progress_->setFormat("%v / %m");
    auto* close = new QPushButton(tr("Close"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(progress_, 1);
    buttons->addStretch();
    for (QPushButton* button : {start_, stop_, openPage_, close}) {
        // Enter in the list opens a hand-in, and must not also mark the class again.
        button->setAutoDefault(false);
        button->setAccessibleName(button->text());
        buttons->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    column->addWidget(form_);
    column->addWidget(list_, 1);
    column->addWidget(status_);
    column->addLayout(buttons);
    resize(QSize(px(780), px(620)).boundedTo(screen()->availableSize() * 0.9));
    setBusy(false);
    openPage_->setEnabled(false);

    connect(start_, &QPushButton::clicked, this, &MarkingDialog::start);
    connect(stop_, &QPushButton::clicked, this, &MarkingDialog::stop);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(openPage_, &QPushButton::clicked, this, [this] {
        QDesktopServices::openUrl(
            QUrl::fromLocalFile(QDir(marking_->request().report).absoluteFilePath(marksPageFile)));
    });
    connect(list_, &MarkList::openRequested, this, &MarkingDialog::openHandIn);
    connect(&project_, &Project::changed, this, &MarkingDialog::playScriptWhenBuilt);
}

QWidget* MarkingDialog::makeForm() {
    script_->setPlaceholderText(tr("Tools > Make a marking script records one"));
    folder_->setPlaceholderText(tr("A folder with a folder or a zip for each student"));
    connect(folder_, &QLineEdit::textChanged, this, [this](const QString& folder) {
        report_->setPlaceholderText(folder.isEmpty() ? QString() : newReportFolderFor(folder));
    });
    board_->setAccessibleName(tr("Board"));
    board_->addItem(tr("The one that each hand-in's pins fit"), QString());
    for (const QString& id : boardIds())
        board_->addItem(qt(loadBoard(id).title), id);
    parameters_->setAccessibleName(tr("Parameters"));
    parameters_->setPlaceholderText(tr("None; or as in HZ=1000 WIDTH=8"));

    auto* widget = new QWidget;
    auto* form = new QFormLayout(widget);
    form->setContentsMargins({});
    form->addRow(tr("Script"), withBrowseButton(script_, tr("Script"), QFileDialog::ExistingFile));
    form->addRow(tr("Hand-ins"), withBrowseButton(folder_, tr("Hand-ins"), QFileDialog::Directory));
    form->addRow(tr("Report folder"), withBrowseButton(report_, tr("Report folder"), QFileDialog::Directory));
    form->addRow(tr("Board"), board_);
    form->addRow(tr("Parameters"), parameters_);
    return widget;
}

void MarkingDialog::setScript(const QString& path) {
    script_->setText(path);
}

MarkingRequest MarkingDialog::requestOfForm() const {
    if (script_->text().isEmpty() || folder_->text().isEmpty())
        throw Error(tr("Choose a script, and the folder with the hand-ins.").toStdString());
    MarkingRequest request{script_->text(), folder_->text(), report_->text()};
    if (request.report.isEmpty())
        request.report = newReportFolderFor(request.folder);
    request.choices.board = board_->currentData().toString().toStdString();
    for (const QString& setting : parameters_->text().split(' ', Qt::SkipEmptyParts)) {
        if (!setting.contains('='))
            throw Error(tr("Write each parameter without spaces, as in HZ=1000.").toStdString());
        setParameter(request.choices.parameters, setting.section('=', 0, 0).toStdString(),
                     setting.section('=', 1).toStdString());
    }
    return request;
}

void MarkingDialog::start() {
    try {
        marking_ = std::make_shared<Marking>(requestOfForm());
    } catch (const Error& error) {
        return say(QString::fromUtf8(error.what()), theme().danger);
    }
    list_->begin(marking_->handIns(), marking_->script().script.claims);
    progress_->setRange(0, static_cast<int>(marking_->handIns().size()));
    progress_->setValue(0);
    openPage_->setEnabled(false);
    setBusy(true);
    say(tr("Marking…"), theme().dimText);
    background_.start([this, marking = marking_](const std::stop_token& stop) {
        const auto onMarked = [&](std::size_t index, const Mark& mark) {
            background_.tell(stop, [this, index, mark] { showMark(index, mark); });
        };
        QString failure;
        try {
            marking->run(onMarked, stop);
        } catch (const std::exception& error) {
            failure = QString::fromUtf8(error.what());
        }
        background_.tell(stop, [this, failure] { finish(failure); });
    });
}

void MarkingDialog::showMark(std::size_t index, const Mark& mark) {
    list_->setMark(index, mark);
    progress_->setValue(progress_->value() + 1);
}

void MarkingDialog::stop() {
    background_.stop();
    setBusy(false);
    say(tr("Stopped. No report was written."), theme().warning);
}

void MarkingDialog::finish(const QString& failure) {
    setBusy(false);
    openPage_->setEnabled(failure.isEmpty());
    report_->setPlaceholderText(newReportFolderFor(folder_->text()));
    if (!failure.isEmpty())
        return say(failure, theme().danger);
    say(tr("The report is in %1. Double-click a failed claim to see the hand-in at that moment.")
            .arg(marking_->request().report),
        theme().text);
}

void MarkingDialog::setBusy(bool busy) {
    form_->setEnabled(!busy);
    start_->setVisible(!busy);
    stop_->setVisible(busy);
    progress_->setVisible(busy);
}

void MarkingDialog::say(const QString& text, const QColor& colour) {
    status_->setStyleSheet("color: " + colour.name());
    status_->setText(text);
}

void MarkingDialog::openHandIn(std::size_t index, std::optional<SimTime> moment) {
    const HandIn& handIn = marking_->handIns()[index];
    if (!handIn.refusal.isEmpty())
        return;
    visit_.reset();
    if (project_.open(handIn.path, marking_->request().choices, Reach::FolderOnly))
        visit_ = {project_.path(), marking_->script(), moment.value_or(marking_->script().script.end)};
}

void MarkingDialog::playScriptWhenBuilt() {
    if (!visit_ || (project_.path() == visit_->path && project_.state() == Project::State::Building))
        return;
    const Visit visit = *visit_;
    visit_.reset();
    if (project_.path() != visit.path || project_.state() != Project::State::Ready)
        return;
    workbench_.attempt([&] {
        const BoardSpec& board = workbench_.design()->board();
        Script script = parseScriptForBoard(visit.script.text, visit.script.name.toStdString(), board);
        workbench_.send(command::Play{std::move(script.events), script.end});
        workbench_.send(command::Seek{visit.moment});
    });
}

} // namespace swordsim
