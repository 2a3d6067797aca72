// Prints the exact fewest clicks under the costs of qtmines/solver/chord_costs.py.
//
// It decides the numbers in the order given, and keeps the least cost of each state that the rest
// can tell apart: which items are touched, and which later numbers each group could still join.
//
// Input: the counts of numbers, items and units (the units are the first items); then for each
// number a count and its items, and a count and its links.
#include <algorithm>
#include <bitset>
#include <iostream>
#include <map>
#include <unordered_map>
#include <vector>

using namespace std;
using Numbers = bitset<448>;
using Items = bitset<128>;   // an item has a slot from its first number to its last
using Groups = vector<int>;  // indexes into a list of Numbers
struct State {
    int clicks;
    Items touched;
};
const size_t MOST_RIVALS = 400;  // comparing with fewer only keeps more states

vector<int> read_list() {
    int count;
    cin >> count;
    vector<int> list(count);
    for (int& each : list) cin >> each;
    return list;
}

// Drops each state that another beats even if all that it lacks turns out to matter.
void drop_beaten(vector<State>& states, const Items& units) {
    auto rank = [&](const State& state) {
        return pair(state.clicks + (state.touched & units).count(), -int(state.touched.count()));
    };
    sort(states.begin(), states.end(), [&](auto& a, auto& b) { return rank(a) < rank(b); });
    vector<State> kept;
    for (const State& state : states) {
        auto beats = [&](const State& rival) {
            Items worse = (rival.touched ^ state.touched) & (state.touched ^ units);
            return rival.clicks + int(worse.count()) <= state.clicks;
        };
        auto end = kept.begin() + min(kept.size(), MOST_RIVALS);
        if (none_of(kept.begin(), end, beats)) kept.push_back(state);
    }
    states = kept;
}

int main() {
    int number_count, item_count, unit_count;
    cin >> number_count >> item_count >> unit_count;
    vector<vector<int>> items(number_count);
    vector<Numbers> later_links(number_count);
    vector<int> last_number(item_count), slot(item_count, -1);
    for (int number = 0; number < number_count; number++) {
        for (int item : items[number] = read_list()) last_number[item] = number;
        for (int link : read_list()) later_links[number].set(link, link > number);
    }

    map<Groups, vector<State>> states{{{}, {{unit_count, {}}}}};
    vector<Numbers> reaches;
    Items taken, units;
    for (int number = 0; number < number_count; number++) {
        Items touches, ending;
        for (int item : items[number]) {
            if (slot[item] < 0) {
                for (slot[item] = 0; taken.test(slot[item]);) slot[item]++;
                taken.set(slot[item]);
                units.set(slot[item], item < unit_count);
            }
            touches.set(slot[item]);
            ending.set(slot[item], last_number[item] == number);
        }

        map<Groups, vector<State>> next;
        vector<Numbers> next_reaches;
        unordered_map<Numbers, int> indexes;
        auto add = [&](Groups& groups, const Numbers& reach) {
            if (reach.none()) return;
            auto [found, is_new] = indexes.emplace(reach, next_reaches.size());
            if (is_new) next_reaches.push_back(reach);
            groups.insert(lower_bound(groups.begin(), groups.end(), found->second), found->second);
        };
        for (auto& [groups, alike] : states) {
            Groups if_skipped, if_chorded;
            Numbers merged = later_links[number];
            int joins = 0;
            for (int group : groups) {
                Numbers reach = reaches[group];
                bool is_joined = reach[number];
                add(if_skipped, reach.reset(number));
                if (is_joined) {
                    merged |= reach;
                    joins++;
                } else {
                    add(if_chorded, reach);
                }
            }
            add(if_chorded, merged);
            auto &skipped = next[if_skipped], &chorded = next[if_chorded];
            for (auto [clicks, touched] : alike) {
                Items fresh = touches & ~touched;
                int weights = int((fresh & ~units).count()) - int((fresh & units).count());
                skipped.push_back({clicks, touched & ~ending});
                chorded.push_back({clicks + 2 - joins + weights, (touched | touches) & ~ending});
            }
        }
        taken &= ~ending;
        for (auto& [groups, alike] : next) drop_beaten(alike, units);
        states.swap(next);
        reaches.swap(next_reaches);
    }
    cout << states.at({}).front().clicks << "\n";
}
