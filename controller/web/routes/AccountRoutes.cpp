#include "controller/web/routes/AccountRoutes.h"

#include "controller/web/routes/Workbench.h"
#include "model/arcade/players/Player.h"
#include "model/candy/authors/AuthorRepository.h"
#include "model/candy/authors/AuthoredLevels.h"

using namespace recreo::candy;

namespace recreo::web {
namespace {

Reply signInPage(const Visit &visit, SignInPage page, Status status = Status::Ok)
{
    for (const AuthorKey &key : visit.cookies.keys()) {
        if (const auto author = AuthorRepository(visit.database()).holderOf(key))
            page.remembered.push_back(*author);
    }
    std::ranges::sort(page.remembered, {}, &Author::name);
    return Reply::html(render(page, visit.templates), status);
}

/// The key of a claimed name, if this browser has it or it was typed.
std::optional<AuthorKey> provenKey(const Visit &visit, const Author &holder)
{
    std::vector<AuthorKey> keys = visit.cookies.keys();
    if (const auto typed = AuthorKey::fromText(visit.fields.text("key")))
        keys.push_back(*typed);
    const AuthorRepository authors(visit.database());
    const auto found =
        std::ranges::find_if(keys, [&](const AuthorKey &key) { return authors.holderOf(key) == holder; });
    return found == keys.end() ? std::nullopt : std::optional(*found);
}

Reply enter(const Visit &visit, const AuthorKey &key)
{
    visit.cookies.signIn(key);
    return Reply::seeOther("/");
}

Reply signIn(const Visit &visit, NameAllowance &newNames)
{
    const Translator &translator = visit.translator();
    SignInPage page{.name = visit.fields.text("name")};
    if (const auto fault = checkPlayerName(page.name)) {
        page.nameFault = describe(*fault, translator);
        return signInPage(visit, page, Status::UnprocessableContent);
    }

    AuthorRepository authors(visit.database());
    const bool hasTypedKey = !visit.fields.text("key").trimmed().isEmpty();
    const auto holder = authors.holderOf(page.name);
    if (const auto key = holder ? provenKey(visit, *holder) : std::nullopt)
        return enter(visit, *key);
    if (holder || hasTypedKey) {
        page.asksForKey = true;
        if (!holder) // A slip in the name must not claim a new one.
            page.nameFault = translator.translate(
                "Account", "Nobody holds that name. Check it, or leave the key empty to claim it.");
        else if (hasTypedKey)
            page.keyFault = translator.translate("Account", "That is not the key of this name.");
        else
            page.nameFault = describe(AuthorFault{AuthorFault::Cause::NameTaken}, translator);
        return signInPage(visit, page, Status::Forbidden);
    }

    try {
        newNames.take(visit);
        const AuthorKey key = AuthorKey::generate();
        visit.database().transact([&] { authors.claim(page.name, key); });
        return enter(visit, key);
    } catch (const AuthorFault &fault) {
        page.nameFault = describe(fault, translator);
        return signInPage(visit, page, Status::Forbidden);
    } catch (const Refusal &refusal) {
        page.nameFault = refusal.message;
        return signInPage(visit, page, refusal.status);
    }
}

Reply accountPage(const Visit &visit)
{
    const int levelCount = int(AuthoredLevels(visit.database(), visit.author.id).ids().size());
    const AccountPage page{visit.author, visit.cookies.currentKey().value(), levelCount, Place::read(visit.fields)};
    return Reply::html(render(page, visit.templates));
}

Reply toAccountPage(const Place &place)
{
    return Reply::seeOther("/account?" + place.fields().encode());
}

Reply signOut(const Visit &visit)
{
    if (const auto key = visit.cookies.currentKey(); key && visit.fields.has("forget"))
        visit.cookies.forget(*key);
    visit.cookies.signOut();
    return Reply::seeOther("/sign-in");
}

} // namespace

void NameAllowance::take(const Visit &visit)
{
    if (!m_ofAddresses.take(visit.client) || !m_ofAll.take({})) {
        throw Refusal{Status::TooManyRequests,
                      visit.translator().translate("Account", "Too many new names were claimed in the last hour. "
                                                              "Try again in a few minutes.")};
    }
}

Routes accountRoutes(NameAllowance &newNames)
{
    return {
        {Method::Get, "/sign-in", Access::Anyone, [](const Visit &visit) { return signInPage(visit, {}); }},
        {Method::Post, "/sign-in", Access::Anyone, [&](const Visit &visit) { return signIn(visit, newNames); }},
        {Method::Post, "/sign-in/language", Access::Anyone,
         [](const Visit &visit) {
             visit.chooseLanguage();
             return Reply::seeOther("/sign-in");
         }},
        {Method::Post, "/sign-out", Access::Anyone, signOut},
        {Method::Get, "/account", Access::Authors, accountPage},
        {Method::Post, "/account/language", Access::Authors,
         [](const Visit &visit) {
             visit.chooseLanguage();
             return toAccountPage(Place::read(visit.fields));
         }},
        formAction("/account",
                   [](Workbench &bench) {
                       bench.keep();
                       return toAccountPage(bench.place);
                   }),
    };
}

} // namespace recreo::web
