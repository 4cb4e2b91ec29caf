//! How a project's topics, subscriptions and dead letters connect.

use maud::{Markup, html};

use super::lists;
use crate::console::command::{self, Command};
use crate::console::context::{Context, url, url_of};
use crate::console::layout::Page;
use crate::console::stats::{self, Stats};
use crate::console::widgets::{self, icon, link};
use crate::console::{Reply, listing};
use crate::model::{Kind, Result, local, pb, thousands};

const TOPICS: i32 = 8;
const SUBSCRIPTIONS_PER_TOPIC: i32 = 5;
const PROBLEMS: i32 = 5;

struct Flow {
    topic: pb::Topic,
    subscriptions: Vec<pb::Subscription>,
    has_more: bool,
}

pub fn show(cx: &Context) -> Result<Reply> {
    let request = pb::ListTopicsRequest { project: cx.parent(), page_size: TOPICS, page_token: cx.get("page").into() };
    let page = cx.api.call(request)?;
    let (mut flows, mut names) = (Vec::new(), Vec::new());
    for topic in page.topics {
        let (subscriptions, next) = listing::subscriptions_of(cx, &topic.name, SUBSCRIPTIONS_PER_TOPIC, "")?;
        names.extend(subscriptions.iter().map(|it| &it.name).chain([&topic.name]).cloned());
        let policies = subscriptions.iter().filter_map(|it| it.dead_letter_policy.as_ref());
        names.extend(policies.map(|policy| policy.dead_letter_topic.clone()));
        flows.push(Flow { topic, subscriptions, has_more: !next.is_empty() });
    }
    let stats = Stats::of(cx, names)?;
    let actions = html! {
        a.button href=(cx.url("new-subscription")) { (icon("plus")) "Create subscription" }
        a.button.primary href=(cx.url("new-topic")) { (icon("plus")) "Create topic" }
    };
    let body = html! {
        (widgets::title("Overview", "Where messages go, and how many wait there.", actions))
        div #live data-live {
            // Always there, so that a refresh that brings a problem does not shift what has the focus.
            div { (problems(cx)?) }
            @if flows.is_empty() { (first_steps(cx)) } @else {
                div.flow-headings aria-hidden="true" { span { "Topic" } div { span { "Subscriptions and their backlogs" } span { "Dead letters" } } }
                @for each in &flows { (flow(cx, each, &flows, &stats)) }
            }
            (widgets::pager(cx, "", &[("project", cx.project())], &page.next_page_token))
        }
    };
    Page::new("", "Overview", body).reply()
}

fn problems(cx: &Context) -> Result<Markup> {
    if !cx.is_ours() {
        return Ok(html! {});
    }
    let page_token = cx.get("problems").to_owned();
    let found = cx.api.call(local::ListProblemsRequest { project: cx.parent(), page_size: PROBLEMS, page_token })?;
    Ok(html! {
        @if !found.problems.is_empty() {
            section.banner.warn aria-label="Problems" {
                @for (name, problem) in &found.problems { p { (icon("warning")) span { (link(cx, name)) ": " (problem) } } }
                @if !found.next_page_token.is_empty() {
                    p { a href=(url("", &[("project", cx.project()), ("problems", &found.next_page_token)])) { "More problems" } }
                }
            }
        }
    })
}

fn first_steps(cx: &Context) -> Markup {
    let topic = cx.full_name(Kind::Topic, "orders");
    let commands = [
        Command::gcloud(Kind::Topic, "create", &topic).flag("message-retention-duration", "7d"),
        Command::gcloud(Kind::Subscription, "create", &cx.full_name(Kind::Subscription, "billing"))
            .flag("topic", "orders"),
        Command::gcloud(Kind::Topic, "publish", &topic).flag("message", "hello"),
    ];
    let advice = html! {
        p { "Create a topic, subscribe to it, and publish. Or " a href=(cx.url("projects")) { "look in another project" } "." }
        a.button.primary href=(cx.url("new-topic")) { "Create your first topic" }
        (command::panel(cx, &commands))
    };
    widgets::empty("", &format!("No topics in {}", cx.project()), advice)
}

fn flow(cx: &Context, Flow { topic, subscriptions, has_more }: &Flow, all: &[Flow], stats: &Stats) -> Markup {
    let mut policies = all.iter().flat_map(|flow| &flow.subscriptions).filter_map(|it| it.dead_letter_policy.as_ref());
    let takes_dead_letters = policies.any(|policy| policy.dead_letter_topic == topic.name);
    html! {
        section.flow aria-label=(topic.name) {
            div.node.topic {
                div.node-name { (icon("topics")) (link(cx, &topic.name)) }
                small {
                    @if let Some(stats) = stats.topic(&topic.name) { (thousands(stats.published)) " published · " }
                    @if topic.message_retention_duration.is_some() {
                        "keeps " (widgets::duration(topic.message_retention_duration))
                    } @else { "no retention" }
                }
                @if takes_dead_letters { div { span.badge.warn { "takes dead letters" } } }
            }
            ul.branches {
                @for subscription in subscriptions { li { (branch(cx, subscription, stats)) } }
                @if *has_more { li { a.node.more href=(url_of("topic", &topic.name)) { "More subscriptions" } } }
                @if subscriptions.is_empty() {
                    li { a.node.more href=(url("new-subscription", &[("project", cx.project()), ("topic", &topic.name)])) {
                        "Nothing reads this topic. Add a subscription"
                    } }
                }
            }
        }
    }
}

fn branch(cx: &Context, subscription: &pb::Subscription, stats: &Stats) -> Markup {
    let counted = stats.subscription(&subscription.name);
    html! {
        div.node.subscription.failing[counted.is_some_and(|stats| !stats.problem.is_empty())] {
            div {
                div.node-name { (icon("subscriptions")) (link(cx, &subscription.name)) }
                div { (lists::traits(subscription)) }
            }
            @if let Some(stats) = counted {
                (stats::trend(cx, stats))
                a.backlog href=(url_of("messages", &stats.name)) {
                    strong { (stats::count(subscription, stats, stats.backlog)) } " " small { "unacked" }
                }
            }
        }
        @if let Some(policy) = &subscription.dead_letter_policy {
            @let is_missing = cx.is_ours() && stats.topic(&policy.dead_letter_topic).is_none();
            div.node.dead-letters.failing[is_missing] {
                div.node-name { (icon("topics")) (link(cx, &policy.dead_letter_topic)) }
                @if is_missing { small { "does not exist, so nothing is dead-lettered" } }
                @else { small { "dead letters, after " (policy.max_delivery_attempts) " attempts" } }
            }
        }
    }
}
