G = nx.Graph()
G.add_edge(1, 2, weight=4)
G.add_edge(2, 'G')
h = [('G', 0), ('1', 3)]
h['2'] = 1
